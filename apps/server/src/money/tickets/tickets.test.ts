import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { beginReplayWindows, grantEntitlement, owns } from '../../catalogue/entitlements';
import { updateItem } from '../../catalogue/items';
import { planStatus } from '../../catalogue/subscriptions';
import { auditLedger } from '../ledger';
import {
  createBuyer,
  createGoods,
  createShow,
  createTestUser,
  mailTo,
  makeFootage,
  pay,
  picture,
  startTestSite,
  ticketsLeft,
} from '../../testing';
import { adoptTickets, countSeats, restoreTickets } from '.';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

let site, db;
beforeAll(async () => {
  site = await startTestSite({ MAX_STREAMS: '1' });
  ({ db } = site.platform);
});
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
afterAll(() => site.close());

const now = () => site.platform.now();
const newAddress = () => `${randomUUID()}@example.test`;
const get = async (as, url) => (await site.call('GET', url, { as })).json();
const post = (as, url, body?) => site.call('POST', url, { as, body });
const holds = (user, { itemId }) => owns(db, user.id, itemId, now());
const giftsOf = async (as) => (await get(as, '/api/gifts')).data;
const step = (as, gift, name, body?) => post(as, `/api/gifts/${gift._id}/${name}`, body);
const claimUrl = (link) => `/api/claims/${/\/claim\/(\w+)/.exec(link)[1]}`;
const linkTo = async (as, gift) => claimUrl((await step(as, gift, 'link')).json().data.link);
const subjects = async ({ email }) => (await mailTo(site, email)).map(({ subject }) => subject);
const refund = (order) => db.transaction((tx) => site.checkout.refundOrder(tx, order._id));

async function buy(as, body, url?) {
  const answer = await pay(site, as, body, url);
  expect(answer.json()).toMatchObject({ data: { status: 'paid' } });
  return answer.json().data;
}

async function newGuest(email = newAddress()) {
  const { data } = (await post(undefined, '/api/auth/guest', { email })).json();
  return { ...data, id: data._id, email };
}

describe('gifts', () => {
  test('the first of several tickets is the buyer’s, and one is mailed, scanned and claimed', async () => {
    const [buyer, show, email] = [
      await createBuyer(site),
      await createShow(site, 10),
      newAddress(),
    ];
    await buy(buyer, { ...show, quantity: 3 });
    expect([await holds(buyer, show), await countSeats(db, show.itemId)]).toEqual([true, 3]);
    expect(await get(buyer, '/api/gifts')).toMatchObject({ total: 2, unsent: 2 });
    expect((await get(buyer, '/api/purchases?shelf=tickets')).data).toMatchObject([
      { quantity: 3, hasGifts: true, source: 'order' },
    ]);

    const [gift] = await giftsOf(buyer);
    const letter = { email, from: 'Noor <b>', note: 'Enjoy' };
    await Promise.all([step(buyer, gift, 'send', letter), step(buyer, gift, 'send', letter)]);
    expect(
      (await step(buyer, gift, 'send', { ...letter, email: newAddress() })).json().error,
    ).toMatch('Take it back first');
    const mails = await mailTo(site, email);
    expect(mails.map(({ subject }) => subject)).toEqual([
      'Noor <b> has sent you a gift: A program',
    ]);
    const url = claimUrl(mails[0].text);
    await get(undefined, url);
    expect((await get(undefined, url)).data).toMatchObject({ state: 'open', email, note: 'Enjoy' });

    const guest = await newGuest(email);
    for (let time = 0; time < 2; time += 1)
      expect((await post(guest, url)).json().data.state).toBe('yours');
    expect([await holds(guest, show), (await subjects(guest)).length]).toEqual([true, 2]);
    expect((await get(undefined, url)).data).toMatchObject({ state: 'claimed', email: null });
    expect((await step(buyer, gift, 'take-back')).statusCode).toBe(409);
    expect((await get(guest, '/api/purchases?shelf=tickets')).data).toMatchObject([
      { source: 'gift', charge: null },
    ]);
  });

  test('a link opened by five at once has one holder', async () => {
    const [buyer, video] = [await createBuyer(site), await createGoods(site)];
    await buy(buyer, { ...video, gift: true });
    const url = await linkTo(buyer, (await giftsOf(buyer))[0]);
    const fans = await Promise.all([1, 2, 3, 4, 5].map(() => createTestUser(site)));
    const answers = await Promise.all(fans.map((fan) => post(fan, url)));
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409, 409, 409, 409]);
    const held = await Promise.all([buyer, ...fans].map((one) => holds(one, video)));
    expect(held).toEqual([false, ...answers.map(({ statusCode }) => statusCode === 200)]);
  });

  test('a link is not spent on who has the item, dies when taken back, and the buyer can keep it', async () => {
    const [buyer, owner, video] = [
      await createBuyer(site),
      await createBuyer(site),
      await createGoods(site),
    ];
    await buy(buyer, { ...video, gift: true });
    await buy(owner, video);
    const [gift] = await giftsOf(buyer);
    const url = await linkTo(buyer, gift);
    expect(await linkTo(buyer, gift)).toBe(url);
    expect((await post(owner, url)).json().error).toMatch('left for somebody else');
    expect((await step(buyer, gift, 'take-back')).json().data).toMatchObject({
      state: 'unsent',
      link: null,
    });
    expect((await post(await createTestUser(site), url)).statusCode).toBe(404);
    for (let time = 0; time < 2; time += 1)
      expect((await step(buyer, gift, 'keep')).statusCode).toBe(200);
    expect([await holds(buyer, video), await giftsOf(buyer)]).toEqual([true, []]);
  });

  test('a refund ends a claimed gift, tells both, and leaves what its holder has in another way', async () => {
    const [buyer, fan, other] = [
      await createBuyer(site),
      await createTestUser(site),
      await createTestUser(site),
    ];
    const show = await createShow(site, 10);
    const order = await buy(buyer, { ...show, quantity: 3, gift: true });
    const urls = [];
    for (const gift of await giftsOf(buyer)) urls.push(await linkTo(buyer, gift));
    await post(fan, urls[0]);
    await post(other, urls[1]);
    await db.transaction((tx) => grantEntitlement(tx, other.id, show.itemId, now()));
    await refund(order);
    expect([
      await holds(fan, show),
      await holds(other, show),
      await ticketsLeft(site, show),
    ]).toEqual([false, true, 10]);
    expect(await subjects(fan)).toEqual(['Your gift has been refunded: A program']);
    expect((await subjects(buyer))[0]).toMatch(/refund/i);
    expect((await post(fan, urls[2])).json().error).toBe('This gift has been refunded.');

    const seats = await db.transaction((tx) => restoreTickets(tx, site.checkout.till, order._id));
    expect([seats, await holds(fan, show)]).toEqual([{ [show.itemId]: 3 }, true]);
  });

  test('one night of a pass is withdrawn from its holder, and the other stays', async () => {
    const [host, buyer, fan] = [
      await createTestUser(site, { role: 'admin' }),
      await createBuyer(site),
      await createTestUser(site),
    ];
    const [one, two] = [await createShow(site, 5, host.id), await createShow(site, 5, host.id)];
    const pass = await post(host, `/api/items/${one.itemId}/offers`, {
      name: 'Both nights',
      priceCents: 800,
      itemIds: [one.itemId, two.itemId],
    });
    await buy(buyer, { ...one, offerId: pass.json().data._id, quantity: 2 });
    const { data: shelf } = await get(buyer, '/api/purchases?shelf=tickets');
    expect(new Set(shelf.map(({ _id }) => _id)).size).toBe(2);
    expect(shelf[0].charge).toEqual(shelf[1].charge);
    const [order] = (await get(buyer, '/api/purchases')).data;
    expect(BigInt(shelf[0].charge.tokenUnits) * 2n).toBe(BigInt(order.charge.tokenUnits));
    await post(fan, await linkTo(buyer, (await giftsOf(buyer))[0]));
    await db.transaction((tx) =>
      site.checkout.refundAll(tx, two.itemId, { why: 'cancelled', title: 'Two' }),
    );
    await site.platform.jobs.drain(/owed-refunds/);
    expect([
      await holds(fan, one),
      await holds(fan, two),
      await countSeats(db, two.itemId),
    ]).toEqual([true, false, 0]);
  });

  test('a plan is paid once by card, begins when claimed, and a refund takes only what is left', async () => {
    const [buyer, fan] = [await createBuyer(site), await createTestUser(site)];
    const body = { period: 'Season', method: 'card' };
    expect((await post(buyer, '/api/gifts/plan/quote', body)).json().data.cents).toBe(2499);
    const order = (await pay(site, buyer, body, '/api/gifts/plan')).json().data;
    expect((await get(buyer, `/api/dev/sandbox/${order._id}`)).data.recurring).toBeNull();
    await post(buyer, `/api/dev/sandbox/${order._id}`, { answer: 'pay' });
    const url = await linkTo(buyer, (await giftsOf(buyer))[0]);
    expect((await post(fan, url)).json().data).toMatchObject({ title: 'SAPPHIRE plan', months: 3 });
    const planOf = ({ id }) => planStatus(db, id, now());
    expect([await planOf(fan), await planOf(buyer)]).toMatchObject([
      { period: 'Season', gift: true, renewsBy: null },
      { period: null },
    ]);
    site.advance(DAY_MS);
    await refund(order);
    expect([(await planOf(fan)).period, await subjects(fan)]).toEqual([
      null,
      ['Your gift has been refunded: SAPPHIRE plan'],
    ]);
  });

  test('what is left of a guest’s plan moves to their account', async () => {
    const [buyer, guest, account] = [
      await createBuyer(site),
      await newGuest(),
      await createTestUser(site),
    ];
    await buy(buyer, { period: 'Month' }, '/api/gifts/plan');
    await post(guest, await linkTo(buyer, (await giftsOf(buyer))[0]));
    const { dateEnd } = await planStatus(db, guest.id, now());
    site.advance(10 * DAY_MS);
    await db.transaction((tx) => adoptTickets(tx, guest.id, account.id, now()));
    const ends = async ({ id }) => (await planStatus(db, id, now())).dateEnd;
    expect([await ends(guest), await ends(account)]).toEqual([null, dateEnd]);
  });
});

describe('a guest list', () => {
  test('is read from a spreadsheet’s file, mailed once, claimed with no seat, and revoked', async () => {
    const host = await createTestUser(site);
    const show = await createShow(site, 0, host.id);
    const url = `/api/studio/shows/${show.itemId}/guests`;
    const [ada, jw] = [newAddress(), newAddress()];
    const file = `\uFEFFPremiere;\r\n;\r\nName;E-Mail\r\nAda;${ada}\r\n;\r\nJürgen;${jw}\r\nAda again;${ada.toUpperCase()}\r\n`;
    const read = (body) =>
      site.call('POST', `${url}/read`, {
        as: host,
        body,
        headers: { 'content-type': 'application/octet-stream' },
      });
    const guests = [
      { name: 'Ada', email: ada },
      { name: 'Jürgen', email: jw },
    ];
    for (const bytes of [
      Buffer.from(file),
      Buffer.from(file, 'utf16le'),
      Buffer.from(file.slice(1), 'latin1'),
    ])
      expect((await read(bytes)).json().data).toEqual({
        guests,
        listed: 0,
        skipped: [{ line: 1, text: 'Premiere' }],
        skippedCount: 1,
      });
    expect((await read(Buffer.from('PK\x03\x04\x14\0\0\0\0xl/workbook.xml'))).json().error).toMatch(
      'save it as CSV',
    );

    const sent = await Promise.all([1, 2].map(() => post(host, url, { guests })));
    expect(sent.map((answer) => answer.json().data.invited).sort()).toEqual([0, 2]);
    const [mail, ...more] = await mailTo(site, ada);
    const guest = await newGuest(ada);
    await post(guest, claimUrl(mail.text));
    expect([more, await holds(guest, show), await countSeats(db, show.itemId)]).toEqual([
      [],
      true,
      0,
    ]);
    const list = await get(host, `${url}?search=ADA`);
    expect(list).toMatchObject({
      invited: 2,
      claimed: 1,
      data: [{ name: 'Ada', link: null }, ...list.data.slice(1)],
    });

    for (let time = 0; time < 2; time += 1)
      await site.call('DELETE', `${url}/${list.data[0]._id}`, { as: host });
    expect([await holds(guest, show), (await get(guest, claimUrl(mail.text))).data.state]).toEqual([
      false,
      'withdrawn',
    ]);
    expect((await subjects(guest)).filter((subject) => subject.includes('no longer'))).toHaveLength(
      1,
    );
    expect((await post(host, url, { guests })).json().data.invited).toBe(1);

    await db.transaction((tx) => updateItem(tx, show.itemId, { show: { state: 'cancelled' } }));
    expect((await get(undefined, claimUrl((await mailTo(site, jw))[0].text))).data.state).toBe(
      'off',
    );
    expect((await post(host, url, { guests })).json().error).toBe('This show was cancelled.');
  });
});

describe('hours', () => {
  let artist, video, rental;
  const play = (as) => site.call('GET', `/api/videos/${video.itemId}/playback`, { as });
  const stateOf = async (as, { itemId }) =>
    (await get(as, `/api/viewer?ids=${itemId}`)).data[itemId];
  const inHours = (hours) => new Date(now().getTime() + hours * HOUR_MS).toISOString();
  const later = async (ms, ...users) => {
    site.advance(ms);
    for (const user of users) await user.renew();
  };
  const offerOf = async (as, goods) => {
    const body = { name: '48 hours', priceCents: 200, accessHours: 48 };
    return {
      ...goods,
      offerId: (await post(as, `/api/items/${goods.itemId}/offers`, body)).json().data._id,
    };
  };

  beforeAll(async () => {
    artist = await createTestUser(site, { artist: true });
    const film = makeFootage(`${picture('160x90', 1, 5)} -preset ultrafast -pix_fmt yuv420p a.mp4`);
    const tus = { 'tus-resumable': '1.0.0' };
    const begun = await site.call('POST', '/api/uploads', {
      as: artist,
      headers: { ...tus, 'upload-length': film.length },
    });
    const { location } = begun.headers;
    const headers = {
      ...tus,
      'content-type': 'application/offset+octet-stream',
      'upload-offset': 0,
    };
    await site.call('PATCH', location, { as: artist, body: film, headers });
    const made = await post(artist, '/api/videos', {
      uploadId: location.split('/').pop(),
      title: 'A film',
      publish: true,
      access: 'paid',
      priceCents: 500,
    });
    await site.platform.jobs.drain();
    video = { itemType: 'video', itemId: made.json().data._id };
    rental = await offerOf(artist, video);
  }, 120_000);

  test('a rental begins at the first play, stops at its end, and can be bought again', async () => {
    const fan = await createBuyer(site);
    await buy(fan, rental);
    await later(5 * DAY_MS, fan);
    const cue = () => site.call('GET', `/api/videos/${video.itemId}/cue`, { as: fan });
    expect((await cue()).statusCode).toBe(409);
    expect((await stateOf(fan, video)).accessWindow).toEqual({ hours: 48, endsAt: null });
    const accessWindow = { hours: 48, endsAt: inHours(48) };
    expect((await play(fan)).json().accessWindow).toEqual(accessWindow);
    expect((await cue()).statusCode).toBe(200);
    await later(48 * HOUR_MS - 60_000, fan);
    const last = (await play(fan)).json();
    expect(last).toMatchObject({ accessWindow, expiresAt: accessWindow.endsAt });
    expect((await pay(site, fan, rental)).statusCode).toBe(409);

    await later(60_000, fan);
    const playlist = await site.call('GET', new URL(last.url).pathname);
    expect([playlist.statusCode, (await play(fan)).statusCode]).toEqual([403, 403]);
    expect(await stateOf(fan, video)).toMatchObject({
      entitled: false,
      owned: false,
      accessWindow,
    });
    expect((await get(fan, '/api/purchases?shelf=passes')).data).toMatchObject([{ accessWindow }]);
    await buy(fan, rental);
    expect((await play(fan)).json().accessWindow.endsAt).toBe(inHours(48));
    await buy(fan, video);
    expect((await play(fan)).json().accessWindow).toBeUndefined();
  });

  test('a replay window begins when the show ends', async () => {
    const [host, fan] = [await createTestUser(site, { role: 'admin' }), await createBuyer(site)];
    const show = await createShow(site, null, host.id);
    await buy(fan, await offerOf(host, show));
    await db.transaction((tx) => beginReplayWindows(tx, show.itemId, now()));
    expect((await stateOf(fan, show)).accessWindow.endsAt).toBe(inHours(48));
  });

  test('a guest and the account that adopted their ticket share its hours, its streams and its end', async () => {
    const [buyer, guest, account] = [
      await createBuyer(site),
      await newGuest(),
      await createTestUser(site),
    ];
    const order = await buy(buyer, { ...rental, gift: true });
    await post(guest, await linkTo(buyer, (await giftsOf(buyer))[0]));
    await db.transaction((tx) => adoptTickets(tx, guest.id, account.id, now()));
    expect([(await play(guest)).statusCode, (await play(account)).statusCode]).toEqual([200, 429]);
    expect((await stateOf(account, video)).accessWindow.endsAt).toBe(inHours(48));
    await refund(order);
    expect([await holds(guest, video), await holds(account, video)]).toEqual([false, false]);
  });
});
