import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { findUser, updateUser } from '../../accounts/users';
import { owns } from '../../catalogue/entitlements';
import {
  createGoods,
  createTestUser,
  enableTwoFactor,
  mailedCode,
  mailedToken,
  mailTo,
  pay,
  signUpBody,
  startTestSite,
  ticketsLeft,
} from '../../testing';
import { guestSweep } from './module';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.close());

const newAddress = () => `${randomUUID()}@example.test`;
const post = (url, body, options) => site.call('POST', url, { body, ...options });
const enter = (body) => post('/api/auth/mail-login/enter', body);
const holds = (user, { itemId }) => owns(site.platform.db, user._id ?? user.id, itemId);
const me = async (as) => (await site.call('GET', '/api/user/me', { as })).json().data;
const correct = (as, email) => site.call('PUT', '/api/user/guest', { as, body: { email } });

async function newGuest(email = newAddress()) {
  return (await post('/api/auth/guest', { email })).json().data;
}

function newShow(startsAt = new Date(site.platform.now().getTime() + 30 * DAY_MS)) {
  const show = { startsAt, timezone: 'Europe/Berlin', ticketsLeft: 10 };
  return createGoods(site, { kind: 'program', title: 'Velvet Hours', show });
}

async function buy(guest, goods) {
  const order = (await pay(site, guest, { ...goods, method: 'card' })).json().data;
  const paid = await post(`/api/dev/sandbox/${order._id}`, { answer: 'pay' }, { as: guest });
  expect(paid.statusCode).toBe(200);
  return order;
}

/** What the newest mail's link holds, and its code if it has one. */
async function newestLogin(email) {
  const [{ text }] = await mailTo(site, email);
  const query = new URL(/^http\S+by-mail\S+$/m.exec(text)[0]).searchParams;
  return {
    link: { token: query.get('token'), email: query.get('email') },
    to: query.get('to'),
    code: /^\d{8}$/m.exec(text)?.[0],
  };
}

async function askForLogin(email, returnTo) {
  expect((await post('/api/auth/mail-login', { email, returnTo })).json()).toEqual({ sent: true });
  return newestLogin(email);
}

describe('a guest', () => {
  test('learns nothing of the address’s account, and is not let into it', async () => {
    const owner = await createTestUser(site, { firstName: 'Robin', role: 'admin' });
    const [known, unknown] = [await newGuest(owner.email), await newGuest()];
    expect(known._id).not.toBe(owner.id);
    const own = ['_id', 'email', 'guest', 'userName', 'fullName', 'avatarColor'];
    for (const field of Object.keys(known))
      if (!own.includes(field) && !field.endsWith('Token'))
        expect([field, known[field]]).toEqual([field, unknown[field]]);
    expect(known).toMatchObject({ verify: false, role: 'user', BSCWalletAddress: null });
    expect(known.guest).toEqual({ email: owner.email, holding: false, adopted: false });
    expect(await mailTo(site, owner.email)).toEqual([]);
  });

  test('can do nothing that needs a proven address, nor be given an artist’s rights', async () => {
    const as = await newGuest();
    const { itemId } = await newShow();
    for (const call of [
      'PATCH /api/user/profile',
      'PUT /api/user/password',
      'POST /auth/2fa/setup',
      'POST /api/user/delete',
      'POST /api/subscription',
      'POST /api/buytoken',
      'POST /api/redeem',
      'GET /api/wallet',
      `PUT /api/reminders/${itemId}`,
      `POST /comment/${itemId}`,
    ]) {
      const answer = await site.call(...call.split(' '), { as });
      expect([call, answer.statusCode]).toEqual([call, 403]);
    }
    await expect(
      site.platform.db.transaction((tx) => updateUser(tx, as._id, { role: 'admin' })),
    ).rejects.toThrow('This is a guest');
  });

  test('gets a receipt with the show’s time, its calendar file and a link to the player', async () => {
    const [guest, show] = [await newGuest(), await newShow(new Date('2031-03-07T19:30:00Z'))];
    const send = jest.spyOn(site.checkout.till.mailer, 'send');
    await buy(guest, show);
    const [, , write] = send.mock.calls.at(-1);
    send.mockRestore();
    expect(write().attachments).toMatchObject([
      { filename: 'show.ics', content: expect.stringContaining('DTSTART:20310307T193000Z') },
    ]);
    expect((await mailTo(site, guest.email))[0].text).toMatch(
      /Starts: Friday, March 7, 2031 at 8:30\sPM \(Europe\/Berlin\)/,
    );
    expect((await newestLogin(guest.email)).to).toBe(`/program/${show.itemId}/play`);
    expect(await holds(guest, show)).toBe(true);
    expect((await me(guest)).guest).toMatchObject({ holding: true, adopted: false });
  });

  test('corrects a mistyped address: the old link dies, and the receipt goes again', async () => {
    const [guest, show, right] = [await newGuest(), await newShow(), newAddress()];
    await buy(guest, show);
    const { link } = await newestLogin(guest.email);
    expect((await correct(guest, 'no address')).statusCode).toBe(400);
    for (let times = 0; times < 2; times++)
      expect((await correct(guest, right)).json().data.email).toBe(right);
    expect(await mailTo(site, right)).toMatchObject([{ subject: 'Your receipt: Velvet Hours' }]);
    expect((await enter(link)).statusCode).toBe(400);
    const stranger = (await enter((await askForLogin(guest.email)).link)).json().data;
    expect(await holds(stranger, show)).toBe(false);
    const account = (await enter((await newestLogin(right)).link)).json().data;
    expect(await holds(account, show)).toBe(true);
    expect((await correct(account, newAddress())).statusCode).toBe(409);
  });

  test('gets the same receipt again after one of its tickets was refunded', async () => {
    const [guest, right] = [await newGuest(), newAddress()];
    const { _id } = await buy(guest, { ...(await newShow()), quantity: 3 });
    await site.platform.db.transaction((tx) =>
      site.checkout.refundOrder(tx, _id, { tickets: 1, key: 'one' }),
    );
    await correct(guest, right);
    expect((await mailTo(site, right))[0].text).toMatch(/Quantity: 3\n.*\nTotal: \$15\.00/);
  });
});

describe('adoption', () => {
  test('the receipt’s link makes an account that takes the order; a refund ends both tickets', async () => {
    const [guest, show] = [await newGuest(), await newShow()];
    const order = await buy(guest, show);
    const open = (await pay(site, guest, { ...(await createGoods(site)), method: 'card' })).json();
    const { link } = await newestLogin(guest.email);
    const answers = await Promise.all([enter(link), enter(link)]);
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 400]);
    const account = answers.find(({ statusCode }) => statusCode === 200).json().data;
    expect(account).toMatchObject({ email: guest.email, verify: true, interestsAsked: true });
    expect(account).not.toHaveProperty('guest');

    const status = async (as, id) =>
      (await site.call('GET', `/api/orders/${id}`, { as })).statusCode;
    expect([await status(account, order._id), await status(guest, order._id)]).toEqual([200, 200]);
    expect(await status(await newGuest(guest.email), order._id)).toBe(404);
    const followed = await site.call('GET', `/api/orders/${order._id}`, { as: guest });
    expect(followed.json().data.status).toBe('paid');
    expect(followed.json().data).not.toHaveProperty('invoiceUrl');
    expect(await status(guest, open.data._id)).toBe(200);
    const statement = async (as) =>
      (await site.call('GET', '/api/transactions', { as })).json().data.map(({ title }) => title);
    expect(await statement(account)).toContain('Velvet Hours');
    expect(await statement(guest)).toHaveLength(1);
    expect((await me(guest)).guest).toMatchObject({ holding: false, adopted: true });
    expect([await holds(account, show), await holds(guest, show)]).toEqual([true, true]);

    await site.platform.db.transaction((tx) => site.checkout.refundOrder(tx, order._id));
    expect([await holds(account, show), await holds(guest, show)]).toEqual([false, false]);
  });

  test('a purchase that the guest sends again afterwards is still one order', async () => {
    const [guest, show] = [await newGuest(), await newShow()];
    const send = (quantity) =>
      pay(site, guest, { ...show, quantity, method: 'card' }, undefined, 'once');
    const { _id } = (await send(2)).json().data;
    await post(`/api/dev/sandbox/${_id}`, { answer: 'pay' }, { as: guest });
    await enter((await newestLogin(guest.email)).link);
    const again = (await send(2)).json().data;
    expect(again).toMatchObject({ _id, status: 'paid', cardUrl: null });
    expect(again).not.toHaveProperty('invoiceUrl');
    expect((await send(3)).json().details.reason).toBe('keyReused');
    expect(await ticketsLeft(site, show)).toBe(8);
  });

  test('an existing account is asked for its second factor, and adopts nothing before', async () => {
    const owner = await createTestUser(site);
    const factor = await enableTwoFactor(site, owner);
    const [guest, show] = [await newGuest(owner.email.toUpperCase()), await newShow()];
    await buy(guest, show);
    const { link } = await newestLogin(owner.email);
    const asked = await enter(link);
    expect(asked.statusCode).toBe(401);
    expect(await holds(owner, show)).toBe(false);
    const { reqId } = asked.json().twoFADetails;
    expect((await enter({ ...link, reqId, OTP: await factor.code() })).json().data._id).toBe(
      owner.id,
    );
    expect(await holds(owner, show)).toBe(true);
  });

  test('confirming a sign-up adopts', async () => {
    const [guest, show] = [await newGuest(), await newShow()];
    await buy(guest, show);
    await post('/auth/sign-up', signUpBody({ email: guest.email }));
    const token = await mailedToken(site, guest.email);
    expect(await holds((await post('/api/auth/confirm', { token })).json().data, show)).toBe(true);
  });

  test('a password adopts only in the browser that paid, whose session it replaces', async () => {
    const owner = await createTestUser(site);
    const [guest, show] = [await newGuest(owner.email), await newShow()];
    await buy(guest, show);
    const login = { emailOrName: owner.email, password: owner.password };
    await post('/auth/log-in', login);
    expect(await holds(owner, show)).toBe(false);
    await post('/auth/log-in', login, { cookies: { houselights_refresh: guest.refreshToken } });
    expect(await holds(owner, show)).toBe(true);
  });

  test('an account with only an address edits its profile, and takes its guests with it when deleted', async () => {
    const guest = await newGuest();
    await buy(guest, await createGoods(site));
    const as = (await enter((await newestLogin(guest.email)).link)).json().data;
    const body = { firstName: 'Robin' };
    expect((await site.call('PATCH', '/api/user/profile', { as, body })).statusCode).toBe(200);
    expect((await site.call('GET', '/api/user/account', { as })).json().data).toMatchObject({
      hasPassword: false,
      profile: { firstName: 'Robin', birthDate: null },
    });
    const giveUp = (await site.call('GET', '/api/user/remainder', { as })).json().data;
    const { reqId } = (await post('/api/user/delete', { giveUp }, { as })).json().twoFADetails;
    const OTP = await mailedCode(site, guest.email);
    expect((await post('/api/user/delete', { giveUp, reqId, OTP }, { as })).statusCode).toBe(200);
    expect(await findUser(site.platform.db, guest._id)).toBeUndefined();
    expect((await site.call('GET', '/api/user/me', { as: guest })).statusCode).toBe(401);
  });
});

describe('logging in by mail', () => {
  test('only the newest code works, once, and only with its address', async () => {
    const { email, id } = await createTestUser(site);
    const first = await askForLogin(email, '//elsewhere.example');
    const second = await askForLogin(email, '/live');
    expect([first.to, second.to]).toEqual([null, '/live']);
    expect((await enter({ email, code: first.code })).statusCode).toBe(400);
    expect((await enter({ email })).statusCode).toBe(400);
    expect((await enter({ email: newAddress(), code: second.code })).statusCode).toBe(400);
    expect((await enter({ ...second.link, email: newAddress() })).statusCode).toBe(400);
    const spaced = `${second.code.slice(0, 4)} ${second.code.slice(4)}`;
    expect((await enter({ email, code: spaced })).json().data._id).toBe(id);
    for (const used of [{ email, code: second.code }, first.link, second.link])
      expect((await enter(used)).statusCode).toBe(400);
  });

  test('eight wrong codes stop the code, but not the link', async () => {
    const email = newAddress();
    const { link, code } = await askForLogin(email);
    for (let tries = 0; tries < 8; tries++) await enter({ email, code: '1' });
    expect((await enter({ email, code })).statusCode).toBe(429);
    expect((await enter(link)).statusCode).toBe(200);
  });

  test('a password that was set before the address was proved opens nothing', async () => {
    const { email, password, ...rest } = signUpBody();
    await post('/auth/sign-up', { email, password, ...rest });
    expect((await enter((await askForLogin(email)).link)).json().data.verify).toBe(true);
    expect((await post('/auth/log-in', { emailOrName: email, password })).statusCode).toBe(401);
  });

  test('a suspended account stays shut, and a new password ends the links', async () => {
    const suspended = await createTestUser(site, { suspendedAt: site.platform.now() });
    expect((await enter((await askForLogin(suspended.email)).link)).statusCode).toBe(403);
    const as = await createTestUser(site);
    const { link } = await askForLogin(as.email);
    const body = { oldPassword: as.password, newPassword: 'another password' };
    await site.call('PUT', '/api/user/password', { as, body });
    expect((await enter(link)).statusCode).toBe(400);
  });
});

test('a link lasts half an hour and a receipt’s outlasts its show; guests with nothing are swept', async () => {
  const [idle, buyer, show] = [await newGuest(), await newGuest(), await newShow()];
  await buy(buyer, show);
  const receipt = await newestLogin(buyer.email);
  const asked = await askForLogin(idle.email);
  site.advance(30 * MINUTE_MS);
  expect((await enter(asked.link)).statusCode).toBe(400);

  site.advance(31 * DAY_MS);
  const recent = await newGuest();
  const { db, jobs } = site.platform;
  await db.transaction((tx) => jobs.enqueue(tx, guestSweep, {}));
  await jobs.drain();
  const isKept = async ({ _id }) => Boolean(await findUser(db, _id));
  expect(await Promise.all([idle, buyer, recent].map(isKept))).toEqual([false, true, true]);
  expect(await holds((await enter(receipt.link)).json().data, show)).toBe(true);
});
