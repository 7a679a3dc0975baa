import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { changeRole, listStaff } from '../../app/cli/staff';
import { createUser } from '../../accounts/users';
import { owns } from '../../catalogue/entitlements';
import * as testing from '../../testing';
import { startStripeStandIn } from '../../testing/stripeStandIn';

const { createGoods, createTestUser, mailedToken, mailTo, pay } = testing;

let site, stripe, admin, support;
beforeAll(async () => {
  stripe = await startStripeStandIn(() => site.platform.now());
  site = await testing.startTestSite({ ...stripe.env, TOKEN_SALES_BY_CARD: 'false' });
  admin = await createTestUser(site, { role: 'admin' });
  support = await createTestUser(site, { staff: ['support', 'moderator'] });
});
afterAll(() => Promise.all([site.close(), stripe.close()]));

const send = (method, url, body?, as = support) =>
  site.call(method, `/api/admin/${url}`, { as, body });
const status = async (...call) => (await send(...call)).statusCode;
const fileOf = async ({ id }) => (await send('GET', `users/${id}`)).json().data;
const lastAct = async () => (await send('GET', 'audit', undefined, admin)).json().data[0];
const FIVE = { method: 'card', cents: 500 };

async function newGuest(email) {
  await site.call('POST', '/api/auth/guest', { body: { email } });
  const [found] = (await send('GET', `users?search=${email}`)).json().data;
  return { ...found, id: found._id };
}

test('a payment that the site never heard of is found, honoured once, and logged', async () => {
  const [fan, video] = [await createTestUser(site), await createGoods(site)];
  const order = (await pay(site, fan, { ...video, method: 'card' })).json().data;
  const check = async () => (await send('POST', `orders/${order._id}/check`)).json().data?.status;
  expect((await fileOf(fan)).orders).toMatchObject([{ status: 'pending', checkable: true }]);
  expect([await check(), await status('POST', `orders/${order._id}/receipt`)]).toEqual([
    'pending',
    409,
  ]);

  stripe.complete(order.cardUrl);
  expect(await check()).toBe('paid');
  expect(await lastAct()).toMatchObject({
    admin: support.userName,
    changes: [{ what: 'Status', from: 'Unfinished', to: 'Paid' }],
    amount: FIVE,
  });
  expect(await check()).toBe('paid');
  const file = await fileOf(fan);
  expect(file).toMatchObject({
    access: [{ source: 'order', obstacle: null }],
    tickets: [{ state: 'held' }],
    devices: [{ name: 'Test browser' }],
    mails: [{ subject: 'Your receipt: A video', state: 'sent', repeatable: true }],
  });

  await send('POST', `orders/${order._id}/receipt`);
  await send('POST', `users/${fan.id}/mails/${file.mails[0]._id}/resend`);
  const texts = (await mailTo(site, fan.email)).map(({ text }) => text);
  expect([texts.length, texts[0]]).toEqual([3, texts[2]]);

  await site.call('POST', `/api/admin/orders/${order._id}/refund-part`, {
    as: support,
    headers: { 'idempotency-key': 'part' },
    body: { units: '120' },
  });
  expect((await lastAct()).amount).toEqual({ method: 'card', cents: 120 });
});

test('access is given once and removed, with a mail and its price each time', async () => {
  const [fan, { itemId }] = [
    await createTestUser(site),
    await createGoods(site, { title: 'Encore' }),
  ];
  expect((await send('GET', 'grantable?search=enco')).json().data).toEqual([
    { _id: itemId, title: 'Encore' },
  ]);
  const give = () => send('POST', `users/${fan.id}/access`, { itemIds: [itemId] });
  await give();
  expect(await lastAct()).toMatchObject({ changes: [{ from: null, to: 'Encore' }], amount: FIVE });
  await give();
  const [way] = (await fileOf(fan)).access;
  await send('DELETE', `users/${fan.id}/access/${way._id}`);
  expect(await lastAct()).toMatchObject({ changes: [{ from: 'Encore', to: null }], amount: FIVE });
  expect(await owns(site.platform.db, fan.id, itemId)).toBe(false);
  expect((await mailTo(site, fan.email)).map(({ subject }) => subject)).toEqual([
    'Your access was removed: Encore',
    'You now have Encore',
  ]);
});

test('what a guest was given follows their corrected address into its account', async () => {
  const [guest, { itemId }] = [await newGuest('noor@exmaple.test'), await createGoods(site)];
  const owner = await createTestUser(site);
  await send('POST', `users/${guest.id}/access`, { itemIds: [itemId] });
  expect(await status('PUT', `users/${guest.id}/email`, { email: owner.email })).toBe(200);
  expect(await fileOf(guest)).toMatchObject({
    namesakes: [{ _id: owner.id }],
    mails: [{ to: 'noor@exmaple.test', repeatable: false }],
  });
  const { db, events } = site.platform;
  await db.transaction((tx) => events.emit(tx, 'mailboxProven', { userId: owner.id }));
  expect(await owns(db, owner.id, itemId)).toBe(true);
});

test('correcting an unconfirmed address ends the old link, and a confirmed one is its owner’s', async () => {
  const fan = await createUser(site.platform.db, {
    email: 'typo@example.test',
    userName: 'typist',
  });
  await send('POST', `users/${fan.id}/link`);
  const confirm = async (token) =>
    (await site.call('POST', '/api/auth/confirm', { body: { token } })).statusCode;
  const old = await mailedToken(site, fan.email);
  const correct = (email) => status('PUT', `users/${fan.id}/email`, { email });
  expect([await correct(admin.email), await correct('right@example.test')]).toEqual([409, 200]);
  expect((await lastAct()).changes).toEqual([
    { what: 'Email', from: 'typo@example.test', to: 'right@example.test' },
  ]);
  const fresh = await mailedToken(site, 'right@example.test');
  expect([await confirm(old), await confirm(fresh), await correct('mine@example.test')]).toEqual([
    400, 200, 409,
  ]);

  const { token: balance, ...rest } = (await fileOf(fan)).balance;
  expect((await send('POST', `users/${fan.id}/export`)).json().user.email).toBe(
    'right@example.test',
  );
  expect(
    await status('POST', `users/${fan.id}/erase`, { giveUp: { token: balance, ...rest } }),
  ).toBe(200);
  const log = (await send('GET', 'audit', undefined, admin)).body;
  expect([await status('GET', `users/${fan.id}`), /typ|right@/.test(log)]).toEqual([404, false]);
});

test('a balance is erased only if it is given up, and its amount is logged', async () => {
  const fan = await testing.createBuyer(site, 7);
  expect((await send('POST', `users/${fan.id}/erase`, {})).json().error).toMatch(/still holds 7/);
  await send('POST', `users/${fan.id}/erase`, { giveUp: (await fileOf(fan)).balance });
  expect((await lastAct()).amount).toEqual({
    method: 'tokens',
    tokenUnits: String(7n * 10n ** 18n),
  });
});

test('the staff never see a login code, and can log someone out', async () => {
  const fan = await createTestUser(site);
  await site.call('POST', '/api/auth/mail-login', { body: { email: fan.email } });
  const { mails } = await fileOf(fan);
  expect(JSON.stringify(mails)).not.toContain(
    /^\d{6,}$/m.exec((await mailTo(site, fan.email))[0].text)[0],
  );
  expect(await status('POST', `users/${fan.id}/mails/${mails[0]._id}/resend`)).toBe(409);
  await send('DELETE', `users/${fan.id}/sessions`);
  expect((await site.call('GET', '/api/user/me', { as: fan })).statusCode).toBe(401);
});

test('no role acts on itself, the staff or an admin, or takes hold of an artist', async () => {
  const { itemId } = await createGoods(site);
  const colleague = await createTestUser(site, { staff: ['finance'] });
  const body = { email: 'mine@example.test', itemIds: [itemId] };
  const holding = ['POST export', 'POST erase', 'PUT email'];
  const helping = [...holding, 'POST access', 'POST link', 'DELETE sessions'];
  for (const [{ id }, calls] of [
    [admin, [...helping, 'PUT suspension']],
    [colleague, [...helping, 'PUT suspension']],
    [support, helping],
    [await createTestUser(site, { artist: true }), holding],
  ])
    for (const [method, path] of calls.map((call) => call.split(' ')))
      expect([path, await status(method, `users/${id}/${path}`, body)]).toEqual([path, 403]);
});

test('an editor who is an artist cannot put the site’s video under their own star', async () => {
  const editor = await createTestUser(site, { artist: true, staff: ['editor'] });
  const url = `/api/studio/items/${(await createGoods(site)).itemId}`;
  const { values } = (await site.call('GET', url, { as: editor })).json().data;
  const save = async (more) =>
    (await site.call('PUT', url, { as: editor, body: { ...values, ...more } })).statusCode;
  expect([await save({ title: 'Better' }), await save({ starId: editor.linkedArtistId })]).toEqual([
    200, 400,
  ]);
});

test('a role is given and taken by call or command, applies at once, and is logged', async () => {
  const helper = await createTestUser(site);
  const stages = () => status('GET', 'stages', undefined, helper);
  const role = (method, { id }) => status(method, `users/${id}/roles/producer`, undefined, admin);
  expect([await stages(), await role('PUT', helper), await stages()]).toEqual([403, 200, 200]);
  expect([await role('DELETE', helper), await stages()]).toEqual([200, 403]);
  expect(await role('PUT', await newGuest('anyone@example.test'))).toBe(409);

  const asked = { account: helper.email, role: 'producer', holds: true };
  await changeRole(site, asked);
  expect(await lastAct()).toMatchObject({
    admin: 'Command line',
    action: 'Give a role',
    changes: [{ to: 'Producer' }],
  });
  expect([await stages(), await listStaff(site)]).toEqual([
    200,
    expect.stringContaining(`${helper.email}\tproducer`),
  ]);
  await expect(changeRole(site, { ...asked, role: 'boss' })).rejects.toThrow(/no role "boss"/);
  await expect(changeRole(site, { ...asked, account: 'nobody' })).rejects.toThrow(/sign up first/);
});
