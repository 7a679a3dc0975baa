import { sql } from 'drizzle-orm';
import { findItem, updateItem } from '../../catalogue/items';
import * as testing from '../../testing';
import { TITLES } from '../statement';

const { createBuyer, createGoods, createShow, createTestUser, mailedCode, mailTo, pay } = testing;
const GERMAN = {
  '{name} plan': 'Tarif {name}',
  'Your refund: {title}': 'Deine Erstattung: {title}',
  '{amount} is back in your wallet.': '{amount} sind wieder in deiner Wallet.',
  'Pay {amount}: {title}.': '{amount} zahlen: {title}.',
  'This is no longer on sale.': 'Das gibt es nicht mehr.',
  '{problem} Your payment has been refunded.': '{problem} Deine Zahlung wurde erstattet.',
  '{title} is cancelled': '{title} fällt aus',
  'Confirm your {name} updates': 'Bestätige die Neuigkeiten',
  'You are on the {name} list': 'Du stehst auf der Liste',
  'kind in a statement file\u0004subscription': 'Abo',
  Date: 'Datum',
};
const MONTH = [{ period: 'Month' }, '/api/subscription'];

let site, db;
const reword = (more = {}, offered = {}) => {
  const { languages } = site.platform;
  languages.adopt({ ...languages.offered, default: 'en', ...offered }, { de: GERMAN, ...more });
};
beforeAll(async () => {
  site = await testing.startTestSite();
  ({ db } = site.platform);
});
beforeEach(() => reword());
afterAll(() => site.close());

const call = (language, as, method, url, body?) =>
  site.call(method, url, { as, body, headers: language ? { 'accept-language': language } : {} });
const read = async (language, as, url) => (await call(language, as, 'GET', url)).json().data;
const latestMail = async ({ email }) => (await mailTo(site, email))[0];
async function buyerIn(language) {
  const fan = await createBuyer(site);
  await db.execute(sql`update users set language = ${language} where id = ${fan.id}`);
  return fan;
}

test('an English admin’s refund reaches a German fan in German', async () => {
  const [fan, admin] = [await buyerIn('de'), await createTestUser(site, { role: 'admin' })];
  const { _id } = (await pay(site, fan, ...MONTH)).json().data;
  await call('en', admin, 'POST', `/api/admin/orders/${_id}/refund`);
  expect(await latestMail(fan)).toMatchObject({
    subject: 'Deine Erstattung: Tarif ONYX',
    text: expect.stringMatching(/99,8\sGLOW sind wieder in deiner Wallet\./),
    html: expect.stringContaining('<html lang="de" dir="ltr">'),
  });
});

test('one piece of news goes to each of its audience in their own language', async () => {
  const fans = [await buyerIn('de'), await buyerIn('ar'), await buyerIn(null)];
  const show = await createShow(site, 5);
  for (const fan of fans) await pay(site, fan, show);
  reword({}, { default: 'fr' });
  const news = { showId: show.itemId, news: 'cancelled' };
  const { events, languages } = site.platform;
  await languages.speak('ja', () => db.transaction((tx) => events.emit(tx, 'showNews', news)));
  const [german, arabic, unknown] = await Promise.all(fans.map(latestMail));
  expect(german.subject).toMatch(/ fällt aus$/);
  expect(german.text).toMatch(/(tag|woch), \d+\. \S+ \d{4} um \d\d:\d\d/);
  expect(arabic.html).toMatch(/<html lang="ar" dir="rtl">.*text-align:right.*<td align="left">/s);
  expect(unknown.html).toContain('<html lang="fr"');
});

test('a guest’s mails stay in the language in which they signed up', async () => {
  const guest = { email: 'gast@example.test' };
  await call('de', undefined, 'POST', '/api/updates', guest);
  const { subject, text } = await latestMail(guest);
  await call('en', undefined, 'POST', '/api/updates/confirm', {
    token: /confirm\/(\S+)/.exec(text)[1],
  });
  expect([subject, (await latestMail(guest)).subject]).toEqual([
    'Bestätige die Neuigkeiten',
    'Du stehst auf der Liste',
  ]);
});

test('titles follow their reader, and a row with no message shows as it was stored', async () => {
  const fan = await buyerIn('de');
  const { _id } = (
    await call('de', fan, 'POST', MONTH[1], { ...MONTH[0], method: 'tokens' })
  ).json().data;
  const titles = async (language) => [
    (await read(language, fan, `/api/orders/${_id}`)).title,
    (await read(language, fan, '/api/transactions?kind=subscription'))[0].title,
  ];
  const file = async (language) =>
    (await call(language, fan, 'GET', '/api/transactions/export')).body;
  expect(await titles('de')).toEqual(['Tarif ONYX', 'Tarif ONYX']);
  expect(await titles(null)).toEqual(['ONYX plan', 'ONYX plan']);
  expect(await file('de')).toMatch(/^\uFEFFDatum,.*,Abo,[^,]+,Tarif ONYX,-99\.8,GLOW/s);
  expect(await file(null)).toContain(',subscription,completed,ONYX plan,-99.8,GLOW');

  await db.execute(sql`update orders set title_phrase = null where id = ${_id}`);
  const retired = JSON.stringify({ message: 'The {name} tier', values: { name: 'ONYX' } });
  await db.execute(
    sql`update transactions set title_phrase = ${retired} where user_id = ${fan.id}`,
  );
  expect(await titles('de')).toEqual(['ONYX plan', 'The ONYX tier']);
});

test('why an order failed is said to each reader, whoever’s call found it', async () => {
  const [fan, video] = [await buyerIn('de'), await createGoods(site)];
  const { _id } = (await pay(site, fan, { ...video, method: 'card' })).json().data;
  await db.transaction((tx) => updateItem(tx, video.itemId, { status: 'draft' }));
  await call('fr', fan, 'POST', `/api/dev/sandbox/${_id}`, { answer: 'pay' });
  const problem = async (language) => (await read(language, fan, `/api/orders/${_id}`)).problem;
  expect([await problem('de'), await problem(null)]).toEqual([
    'Das gibt es nicht mehr. Deine Zahlung wurde erstattet.',
    'This is no longer on sale. Your payment has been refunded.',
  ]);
  expect((await latestMail(fan)).text).toContain('Das gibt es nicht mehr.');
});

test('a payment’s code and quote survive a change of language and a rewording', async () => {
  const fan = await buyerIn('de');
  await db.execute(sql`update users set two_factor_provider = 'EMAIL' where id = ${fan.id}`);
  const quote = (await call('de', fan, 'POST', `${MONTH[1]}/quote`, MONTH[0])).json().data;
  const body = { ...MONTH[0], method: 'tokens', quoteId: quote._id };
  const { twoFADetails } = (await call('de', fan, 'POST', MONTH[1], body)).json();
  expect(twoFADetails.purpose).toMatch(/^99,8\sGLOW zahlen: Tarif ONYX\.$/);
  expect((await latestMail(fan)).text).toContain(twoFADetails.purpose);

  reword({ en: { '{name} plan': '{name} pass', 'Pay {amount}: {title}.': '{title}: {amount}' } });
  const proof = { reqId: twoFADetails.reqId, OTP: await mailedCode(site, fan.email) };
  expect(
    (await call('en', fan, 'POST', MONTH[1], { ...body, ...proof })).json().data,
  ).toMatchObject({ status: 'paid', title: 'ONYX pass' });
});

test('every title that rows are stored under is still in the catalogue', () => {
  // Only ever add to these.
  const stored = [
    '{name} plan',
    '{name} plan, as a gift',
    '{tokenSymbol} top-up',
    'Donation to {recipient}',
    'Tip during {title}',
    'Code {code}',
    'Demo welcome gift',
    'Card earnings paid out',
    'Payout taken back',
    'The site’s revenue',
    'Tax that buyers paid',
    'Received at your deposit address',
    'Waiting to be sent to {address}',
    'On its way to {address}',
    'Sent to {address}',
    'Could not be sent to {address}, and is back in your balance',
  ];
  expect(Object.values(TITLES).map((title) => title('Month').message)).toEqual(stored);
});

test('a calendar file is in the language that its link names', async () => {
  reword({ de: { 'The show is about to start.': 'Gleich geht es los.' } });
  const url = `/api/programs/${(await createShow(site, 5)).itemId}/calendar.ics`;
  expect((await call('en', undefined, 'GET', `${url}?language=de`)).body).toContain(
    'Gleich geht es los.',
  );
  expect((await call(null, undefined, 'GET', url)).body).toContain('The show is about to start.');
});

test('direction marks get into neither a statement file nor a show’s first title', async () => {
  const fan = await buyerIn('ar');
  await pay(site, fan, ...MONTH);
  expect((await call('ar', fan, 'GET', '/api/transactions/export')).body).toContain(',باقة ONYX,');
  const { _id } = (
    await call('ar', fan, 'POST', '/event/create', { isInstant: true, timezone: 'UTC' })
  ).json();
  expect((await findItem(db, _id)).title).toBe(`بث مباشر مع ${fan.userName}`);
});

test('the standard privacy page owns up to the language’s cookie', async () => {
  expect((await read('de', undefined, '/api/pages/privacy')).body).toContain('Ein drittes Cookie');
});
