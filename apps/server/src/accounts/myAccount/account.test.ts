import sharp from 'sharp';
import { refuse } from '../../platform/http';
import {
  createTestUser,
  enableTwoFactor,
  mailedCode,
  mailedToken,
  mailTo,
  signUpBody,
  startTestSite,
} from '../../testing';

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.close());

const call = async (as, method, path, body?, headers?) =>
  (await site.call(method, `/api/user/${path}`, { as, body, headers })).json();
const logIn = async ({ email, password }, headers?) =>
  (
    await site.call('POST', '/auth/log-in', { body: { emailOrName: email, password }, headers })
  ).json();
const profileOf = ({ email, userName }, changes = {}) => ({
  email,
  userName,
  firstName: 'Ana',
  lastName: 'Ñúñez',
  gender: 'female',
  birthDate: Date.UTC(1960, 1, 29),
  ...changes,
});

test('saves a profile, with a birth date before 1970', async () => {
  const user = await createTestUser(site);
  expect((await call(user, 'PUT', 'profile', profileOf(user))).data.fullName).toBe('Ana Ñúñez');
  expect((await call(user, 'GET', 'account')).data.profile.birthDate).toBe('1960-02-29');
  const { userName } = await createTestUser(site);
  const taken = await call(user, 'PUT', 'profile', profileOf(user, { userName }));
  expect(taken.details.fields).toEqual({ userName: 'This user name is taken.' });
});

test('moves to a new address only when its owner opens the link', async () => {
  const [user, stranger] = [await createTestUser(site), await createTestUser(site)];
  const email = 'moved+1@example.test';
  expect((await call(user, 'PUT', 'profile', profileOf(user, { email }))).data.email).toBe(
    user.email,
  );
  expect((await call(user, 'GET', 'account')).data.pendingEmail).toBe(email);
  const token = await mailedToken(site, email);
  expect((await call(stranger, 'POST', 'email', { token })).error).toMatch(/another account/);
  expect((await call(user, 'POST', 'email', { token })).data.email).toBe(email);
  expect((await mailTo(site, user.email))[0].subject).toBe('Your email was changed');
});

test('does not tell that a new address is taken, and asks a protected account for a code', async () => {
  const [user, { email }] = [await createTestUser(site), await createTestUser(site)];
  expect((await call(user, 'PUT', 'profile', profileOf(user, { email }))).data.id).toBe(user.id);
  await enableTwoFactor(site, user);
  expect(
    (await call(user, 'PUT', 'profile', profileOf(user, { email }))).twoFADetails.provider,
  ).toBe('EMAIL');
});

test('a change of one field needs no names, and undoes nothing done elsewhere', async () => {
  const user = await createTestUser(site);
  const email = 'elsewhere@example.test';
  await call(user, 'PATCH', 'profile', { email, birthDate: 0 });
  await call(user, 'POST', 'email', { token: await mailedToken(site, email) });
  await call(user, 'PATCH', 'profile', { userName: 'second-row' });
  expect((await call(user, 'GET', 'account')).data).toMatchObject({
    profile: { email, userName: 'second-row', firstName: '', birthDate: '1970-01-01' },
    pendingEmail: null,
  });
  expect((await call(user, 'PATCH', 'profile', { userName: '' })).error).toMatch(/required/);
});

test('a pending email outlasts other changes, and its link ends when it is called off', async () => {
  const user = await createTestUser(site);
  const email = 'mistyped@example.test';
  await call(user, 'PATCH', 'profile', { email });
  await call(user, 'PATCH', 'profile', { firstName: 'Ana' });
  expect((await call(user, 'GET', 'account')).data.pendingEmail).toBe(email);
  await call(user, 'DELETE', 'email');
  const token = await mailedToken(site, email);
  expect((await call(user, 'POST', 'email', { token })).error).toMatch(/expired/);
});

test('addresses follow their country, and a stale version overwrites nothing', async () => {
  const user = await createTestUser(site);
  const details = async () => (await call(user, 'GET', 'account')).data;
  const save = (more) =>
    call(user, 'PUT', 'addresses', {
      billing_country: 'Singapore',
      billing_zip: '546080',
      billing_address: '1 Quay Road',
      billing_telephone: '+65 6123 4567',
      isSameAsBilling: true,
      ...more,
    });
  const version = (await details()).addressesVersion;
  const first = { version, shipping_name: 'Wei Ling' };
  expect([(await save(first)).error, (await save(first)).error]).toEqual([undefined, undefined]);
  expect((await save({ version, billing_zip: '308125' })).error).toMatch(/changed elsewhere/);
  expect((await save({ billing_zip: '5460805460' })).error).toMatch(/such as 546080/);
  expect((await save({ billing_zip: '5460' })).error).toBeUndefined();
  await save({ billing_zip: '408600' });
  expect((await details()).addresses).toMatchObject({
    shipping_name: 'Wei Ling',
    shipping_state: '',
    shipping_zip: '408600',
  });
});

test('skipping interests is remembered, and keeps those that were chosen', async () => {
  const user = await createTestUser(site, { preferredCategories: ['Soul'] });
  expect((await call(user, 'GET', 'me')).data.interestsAsked).toBe(false);
  expect((await call(user, 'PUT', 'interests', {})).data).toMatchObject({
    interestsAsked: true,
    preferredCategories: ['Soul'],
  });
});

test('crops an avatar square, keeps it on a bad file, and removes the old one', async () => {
  const user = await createTestUser(site);
  const create = { width: 60, height: 40, channels: 3, background: 'teal' };
  const put = (file) => call(user, 'PUT', 'avatar', file, { 'content-type': 'image/png' });
  const { avatar } = (await put(await sharp({ create }).png().toBuffer())).data;
  expect((await put(Buffer.from('%PDF-1.7'))).details.errorCode).toBe(400001);
  const served = await sharp((await site.call('GET', avatar)).rawPayload).metadata();
  expect([served.width, served.height]).toEqual([40, 40]);
  expect((await call(user, 'DELETE', 'avatar')).data.avatar).toBeNull();
  expect((await site.call('GET', avatar)).statusCode).toBe(404);
});

test('a password change needs the old one, and ends the other sessions', async () => {
  const user = await createTestUser(site);
  const elsewhere = (await logIn(user)).data;
  const change = (oldPassword) =>
    call(user, 'PUT', 'password', { oldPassword, newPassword: 'battery staple' });
  expect((await change('wrong horse')).details.fields.oldPassword).toBe(
    'This password is incorrect.',
  );
  await change(user.password);
  expect((await call(user, 'GET', 'me')).data.id).toBe(user.id);
  expect((await call(elsewhere, 'GET', 'me')).details.errorCode).toBe(401002);
  expect((await logIn({ ...user, password: 'battery staple' })).data._id).toBe(user.id);
});

test('saves addresses and interests, and exports them without any secret', async () => {
  const user = await createTestUser(site);
  await call(user, 'PUT', 'addresses', {
    billing_country: 'Portugal',
    billing_state: 'Porto',
    billing_city: 'Porto',
    billing_zip: '4000-123',
    billing_address: 'Rua das Flores 1',
    billing_telephone: '+351 912 345 678',
    isSameAsBilling: true,
  });
  await call(user, 'PUT', 'interests', { preferredCategories: ['Jazz', 'Jazz', 'Soul'] });
  const exported = await call(user, 'GET', 'export');
  expect(exported).toMatchObject({
    user: { preferredCategories: ['Jazz', 'Soul'] },
    account: { addresses: { shipping_country: 'PT', shipping_zip: '4000-123' } },
    devices: [{ name: 'Test browser' }],
    comments: [],
  });
  expect(JSON.stringify(exported)).not.toContain('argon2');
});

test('lists devices, and lets only their owner sign one out', async () => {
  const [user, stranger] = [await createTestUser(site), await createTestUser(site)];
  const firefox =
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0';
  const laptop = (await logIn(user, { 'user-agent': firefox })).data;
  const { _id, name } = (await call(user, 'GET', 'devices')).data.find(({ current }) => !current);
  expect(name).toBe('Firefox on Windows');
  expect((await call(stranger, 'DELETE', `devices/${_id}`)).details.errorCode).toBe(404001);
  expect((await call(user, 'DELETE', `devices/${_id}`)).data).toHaveLength(1);
  expect((await call(laptop, 'GET', 'me')).details.errorCode).toBe(401002);
});

describe('deleting an account', () => {
  test('needs the password, and frees the address and the name', async () => {
    const user = await createTestUser(site);
    expect((await call(user, 'POST', 'delete', { password: 'wrong' })).details.errorCode).toBe(
      400001,
    );
    expect(await call(user, 'POST', 'delete', { password: user.password })).toEqual({
      deleted: true,
    });
    expect((await call(user, 'GET', 'me')).details.errorCode).toBe(401002);
    expect((await mailTo(site, user.email))[0].subject).toBe('Your account was deleted');
    const body = signUpBody({ email: user.email, userName: user.userName });
    expect((await site.call('POST', '/auth/sign-up', { body })).statusCode).toBe(200);
  });

  test('needs a mailed code where there is no password', async () => {
    const user = await createTestUser(site, { passwordHash: null, facebookId: '7' });
    // A mailed link is a way in too.
    expect((await call(user, 'DELETE', 'facebook')).data.provider).toBe(false);
    const { reqId } = await call(user, 'POST', 'delete', {});
    const OTP = await mailedCode(site, user.email);
    expect((await mailTo(site, user.email))[0].text).toContain('code to delete your account');
    expect(await call(user, 'POST', 'delete', { reqId, OTP })).toEqual({ deleted: true });
  });

  test('changes nothing when another module refuses', async () => {
    const user = await createTestUser(site);
    expect((await call(user, 'GET', 'deletion')).data).toEqual({ obstacle: null });
    site.platform.events.on('accountErasing', (_tx, { userId }) => {
      if (userId === user.id) throw refuse.conflict('Funds remain.');
    });
    expect((await call(user, 'POST', 'delete', { password: user.password })).error).toBe(
      'Funds remain.',
    );
    expect((await call(user, 'GET', 'deletion')).data).toEqual({ obstacle: 'Funds remain.' });
    expect((await call(user, 'GET', 'me')).data.email).toBe(user.email);
  });
});
