import { grantEntitlement } from '../../catalogue/entitlements';
import { updateItem } from '../../catalogue/items';
import { auditLedger } from '../../money/ledger';
import { claim as claimGift } from '../../money/tickets/claims';
import { openStorage } from '../../platform/storage';
import * as testing from '../../testing';
import { auditOrders } from '../../testing/books';
import { dieAfter } from '../../testing/crash';
import { findTake } from '../takes';
import { claimBroadcast } from './broadcasts';
import { MOVES, phaseOf, PHASES } from './life';
import { openVenue } from './lifecycle';
import { closeOverdueShows } from './overdue';
import { findShow } from './shows';

const { createBuyer, createTestUser, pay, showBody, startingIn } = testing;
const MINUTE = 60_000;
const QUEUE = { name: 'owed-refunds', retries: 0, retryDelayS: 1, timeLimitS: 60 };
const SIGNAL = {
  via: 'rtmp',
  width: 160,
  height: 90,
  bitrateKbps: 1,
  keyframeIntervalS: 1,
  keyframesFarApart: false,
  passedThrough: true,
  lagging: false,
};
const RENDITION = {
  name: 'main',
  width: 160,
  height: 90,
  bandwidth: 1,
  averageBandwidth: 1,
  codecs: 'avc1',
  frameRate: 10,
};

let site, db, venue, storage, admin;
beforeAll(async () => {
  site = await testing.startTestSite({ MAX_BROADCASTS: '1000' });
  ({ db } = site.platform);
  venue = openVenue(site.platform, site.checkout);
  storage = await openStorage(site.platform.config);
  admin = await createTestUser(site, { role: 'admin' });
});
afterEach(async () => expect(await auditLedger(db)).toEqual([]));
afterAll(() => site.close());

/** A show at 100 tokens with one buyer, one pass holder and one fan who asked for a reminder. */
async function open({ inMinutes = 10, paid = true, ...fields } = {}) {
  await admin.renew();
  const [host, buyer, passHolder, reminded] = [
    await testing.createTestHost(site),
    await createBuyer(site),
    await createTestUser(site),
    await createTestUser(site),
  ];
  const title = `Show ${crypto.randomUUID().slice(0, 8)}`;
  const values = showBody({
    title,
    payPerView: paid,
    coins: paid ? 100 : 0,
    ...startingIn(inMinutes, site.platform.now()),
    ...fields,
  });
  const id = (await site.call('POST', '/event/create', { as: host, body: values })).json()._id;
  const goods = { itemType: 'program', itemId: id };
  const venueId = await testing.createTestItem(site, { kind: 'venue' });
  await db.transaction(async (tx) => {
    await updateItem(tx, id, { show: { venueId } });
    await grantEntitlement(tx, passHolder.id, venueId, site.platform.now());
  });
  if (paid) await pay(site, buyer, goods);
  await site.call('PUT', `/api/reminders/${id}`, { as: reminded });

  const call = async (as, method, url, body?) => (
    await as.renew(),
    site.call(method, url, { as, body })
  );
  const tokens = async (as) => (await call(as, 'GET', '/api/user/me')).json().data?.BSCTokens;
  const told = async ({ email }) =>
    (await site.call('GET', '/api/dev/inbox', { query: { to: email } }))
      .json()
      .data.flatMap(({ subject }) =>
        subject.startsWith(title) ? [subject.slice(title.length + 1)] : [],
      )
      .reverse();
  let encoder;
  const show = {
    ...{ id, host, buyer, passHolder, reminded, goods, call, told },
    /** Sends three slices that last so long together, over the open connection or a new one. */
    async send(lengthS = 600) {
      encoder ??= await claimBroadcast(venue, storage, { showId: id });
      const slice = {
        durationS: lengthS / 3,
        tracks: [{ rendition: RENDITION, init: Buffer.alloc(1), media: Buffer.alloc(1) }],
      };
      for (const one of [slice, slice, slice]) await encoder.add(one, SIGNAL);
    },
    disconnect: () => encoder.release().then(() => (encoder = undefined)),
    phase: async () => phaseOf(await findShow(db, id), site.platform.now()),
    page: async () => (await site.call('GET', `/api/programs/${id}`)).json().data,
    stage: async () => (await call(host, 'GET', `/api/events/${id}`)).json().data,
    edit: (changes) => call(host, 'PUT', `/api/events/${id}`, { ...values, ...changes }),
    rehearse: () => call(admin, 'PUT', `/api/events/${id}/rehearsal`, { rehearsing: true }),
    stopRehearsing: () => call(admin, 'PUT', `/api/events/${id}/rehearsal`, { rehearsing: false }),
    air: () =>
      show.send().then(
        () => ({ statusCode: 200 }),
        ({ status }) => ({ statusCode: status }),
      ),
    end: () => call(admin, 'POST', `/event/${id}/stop`),
    cancel: () => call(admin, 'POST', `/api/events/${id}/cancel`),
    takeDown: () => call(admin, 'POST', `/api/studio/items/${id}/standing`, { move: 'takeDown' }),
    suspendHost: () => call(admin, 'PUT', `/api/admin/users/${host.id}/suspension`),
    restoreHost: () => call(admin, 'DELETE', `/api/admin/users/${host.id}/suspension`),
    payOut: () => call(admin, 'POST', `/api/admin/held-shows/${id}`, { decision: 'payOut' }),
    refund: () => call(admin, 'POST', `/api/admin/held-shows/${id}`, { decision: 'refund' }),
    async ingest() {
      return claimBroadcast(venue, storage, { showId: id }).then(
        (claimed) => claimed.release().then(() => 'open'),
        () => 'shut',
      );
    },
    sales: async () =>
      (await pay(site, await createTestUser(site), goods, '/api/purchases/quote')).statusCode ===
      200
        ? 'open'
        : 'shut',
    async escrow() {
      await site.platform.jobs.drain(/owed-refunds/);
      if ((await tokens(buyer)) === 1000) return 'refunded';
      const { rows } = await db.execute(`select escrowed from orders where item_id = '${id}'`);
      return rows[0]?.escrowed ? 'kept' : 'paid';
    },
    async viewer() {
      const answer = await call(buyer, 'GET', `/api/programs/${id}/playback`);
      return answer.statusCode === 200 ? 'plays' : answer.json().error;
    },
  };
  return show;
}

const REACH = {
  announced: () => undefined,
  rehearsing: (show) => show.rehearse(),
  onAir: (show) => show.send(),
  held: (show) => show.send(6).then(show.end),
  replay: (show) => show.send().then(show.end),
  missed: (show) => show.end(),
  cancelled: (show) => show.cancel(),
};

/** Where each move leads, in the order of MOVES. A dash is a refusal. */
const LEADS = {
  //           rehearse   stop      air        end       cancel    takeDown  suspend   payOut refund
  announced: ' rehearsing announced onAir      cancelled cancelled cancelled announced -      -',
  rehearsing: 'rehearsing announced rehearsing cancelled cancelled cancelled announced -      -',
  onAir: '     -          onAir     onAir      replay    cancelled cancelled held      -      -',
  held: '      -          held      -          held      cancelled cancelled held      replay cancelled',
  replay: '    -          replay    -          replay    -         replay    replay    replay -',
  missed: '    -          missed    -          missed    -         missed    missed    -      -',
  cancelled:
    ' -          cancelled -          cancelled cancelled cancelled cancelled -      cancelled',
};

const NOT_YET = 'The show has not started yet.';
const EFFECTS = {
  announced: { ingest: 'open', sales: 'open', escrow: 'kept', viewer: NOT_YET },
  rehearsing: { ingest: 'open', sales: 'open', escrow: 'kept', viewer: NOT_YET },
  onAir: { ingest: 'open', sales: 'open', escrow: 'kept', viewer: 'plays' },
  held: { ingest: 'shut', sales: 'shut', escrow: 'kept', viewer: 'plays' },
  replay: { ingest: 'shut', sales: 'open', escrow: 'paid', viewer: 'plays' },
  missed: {
    ingest: 'shut',
    sales: 'shut',
    escrow: 'refunded',
    viewer: 'The show did not take place.',
  },
  cancelled: {
    ingest: 'shut',
    sales: 'shut',
    escrow: 'refunded',
    viewer: 'The show was cancelled.',
  },
};
const BESIDES = {
  takeDown: { ingest: 'shut', sales: 'shut', viewer: 'That program was not found.' },
  suspendHost: { ingest: 'shut', sales: 'shut' },
};

/** What the buyer and the pass holder are told. Every other cell mails them nothing. */
const MAIL = {
  'announced end': 'is cancelled',
  'rehearsing end': 'is cancelled',
  'announced cancel': 'is cancelled',
  'rehearsing cancel': 'is cancelled',
  'onAir cancel': 'is cancelled',
  'announced takeDown': 'has been taken down',
  'rehearsing takeDown': 'has been taken down',
  'onAir takeDown': 'has been taken down',
  'held takeDown': 'has been taken down',
  'replay takeDown': 'has been taken down',
  'announced suspendHost': 'is in doubt',
  'rehearsing suspendHost': 'is in doubt',
  'onAir suspendHost': 'was cut short',
  'held cancel': 'is refunded',
  'held refund': 'is refunded',
  'held payOut': 'stands as it was broadcast',
};

/** Only the queues that mail: a replay of these made-up slices could not be transcoded. */
const sendMail = () => site.platform.jobs.drain(/mail|owed-refunds/);

describe.each(PHASES)('%s', (from) => {
  const cells = LEADS[from].trim().split(/ +/);
  test.each(MOVES.map((move, index) => [move, cells[index]]))('%s: %s', async (move, to) => {
    const show = await open({ paid: from !== 'missed' });
    await REACH[from](show);
    await sendMail();
    const heard = async () => [await show.told(show.passHolder), await show.told(show.buyer)];
    const before = await heard();

    const refused = to === '-';
    expect((await show[move]()).statusCode).toBe(refused ? 409 : 200);
    const phase = refused ? from : to;
    expect(await show.phase()).toBe(phase);
    expect({
      viewer: await show.viewer(),
      escrow: await show.escrow(),
      sales: await show.sales(),
      ingest: await show.ingest(),
    }).toEqual({ ...EFFECTS[phase], ...BESIDES[move] });
    await sendMail();
    const mail = MAIL[`${from} ${move}`];
    expect(await heard()).toEqual(before.map((earlier) => (mail ? [...earlier, mail] : earlier)));
  });
});

async function later(minutes) {
  site.advance(minutes * MINUTE);
  await closeOverdueShows(venue);
  await sendMail();
}

test('an encoder test five days early changes nothing, and show night then goes on air', async () => {
  const show = await open({ inMinutes: 5 * 24 * 60 });
  const { startsAt } = await show.page();
  await show.send(6);
  expect([await show.stage(), await show.viewer()]).toMatchObject([
    { rehearsing: true, early: true },
    NOT_YET,
  ]);
  await show.disconnect();
  await later(31);
  expect([await show.page(), await show.escrow(), await findTake(db, show.id)]).toMatchObject([
    { state: 'upcoming', startsAt },
    'kept',
    undefined,
  ]);
  await later(5 * 24 * 60 - 36);
  await show.send();
  expect([await show.phase(), await show.viewer(), await show.told(show.buyer)]).toEqual([
    'onAir',
    'plays',
    [],
  ]);
});

test('a sound check goes on air at the host’s word, and an early start is told', async () => {
  const show = await open({ inMinutes: 120 });
  await show.send(6);
  await show.stopRehearsing();
  await show.send();
  await sendMail();
  expect([await show.phase(), await show.told(show.buyer), await show.told(show.reminded)]).toEqual(
    ['onAir', ['has started early'], ['has started early']],
  );
});

test('a sound check that runs past the start stays one, and its host is told once', async () => {
  const show = await open({ inMinutes: 33 });
  await show.send(6);
  site.advance(34 * MINUTE);
  await show.send(6);
  await later(1);
  await later(0);
  expect([await show.phase(), await show.told(show.host)]).toEqual([
    'rehearsing',
    ['is due, and you are still rehearsing'],
  ]);
});

test('a short test just before the start leaves the host their time, and then waits for the operator', async () => {
  const show = await open({ inMinutes: 25 });
  await show.send(6);
  await show.disconnect();
  expect((await show.stage()).shortOfMinutes).toBe(5);
  await later(50);
  expect(await show.phase()).toBe('onAir');
  await later(6);
  expect([await show.phase(), await show.escrow(), (await show.page()).offSale]).toEqual([
    'held',
    'kept',
    true,
  ]);
  for (const person of [show.host, show.buyer, admin])
    expect(await show.told(person)).toEqual(['was cut short']);
  expect((await show.call(admin, 'GET', '/api/admin/held-shows')).json().data).toContainEqual(
    expect.objectContaining({ _id: show.id, airedS: 6, tickets: 1 }),
  );
});

test('a short free show is a replay, and one that never aired is told to those who waited', async () => {
  const [short, missed] = [await open({ paid: false }), await open({ paid: false })];
  await short.send(6).then(short.end);
  await later(25 * 60);
  expect([await short.phase(), await missed.phase(), await missed.told(missed.reminded)]).toEqual([
    'replay',
    'missed',
    ['did not take place'],
  ]);
});

test('a suspended host’s show goes ahead once they are back, and is cancelled at its time if not', async () => {
  const show = await open();
  await show.suspendHost();
  expect((await show.page()).offSale).toBe(true);
  await show.restoreHost();
  expect([await show.sales(), (await show.page()).offSale]).toEqual(['open', undefined]);
  await show.suspendHost();
  await later(11);
  expect([await show.escrow(), await show.told(show.buyer)]).toEqual([
    'refunded',
    ['is in doubt', 'goes ahead', 'is in doubt', 'is cancelled'],
  ]);
});

test('a show that the first release took down and left open is cancelled', async () => {
  const show = await open({ inMinutes: 600 });
  await db.transaction((tx) => updateItem(tx, show.id, { status: 'draft' }));
  expect(await show.ingest()).toBe('shut');
  await later(0);
  expect([await show.escrow(), await show.told(show.buyer)]).toEqual([
    'refunded',
    ['has been taken down'],
  ]);
});

const inStudio = async (show, changes) => {
  const url = `/api/studio/items/${show.id}`;
  return show.call(admin, 'PUT', url, {
    ...(await show.call(admin, 'GET', url)).json().data.values,
    ...changes,
  });
};

describe.each([
  [
    'the event form',
    (show) => show.edit({ payPerView: false }),
    (show) => show.edit({ payPerView: true, coins: 5 }),
  ],
  [
    'the studio',
    (show) => inStudio(show, { access: 'free' }),
    (show) => inStudio(show, { access: 'subscribers' }),
  ],
])('in %s', (_, makeFree, close) => {
  test('making a sold show free refunds its buyers, who still hear of it', async () => {
    const show = await open({ ticketLimit: '5' });
    await makeFree(show);
    expect([await show.escrow(), await show.page()]).toMatchObject([
      'refunded',
      { access: 'free', ticketsLeft: null },
    ]);
    await show.cancel();
    await sendMail();
    expect(await show.told(show.buyer)).toEqual(['is now free', 'is cancelled']);
  });

  test('closing a free show is told before it, and refused during it', async () => {
    const [coming, running] = [await open({ paid: false }), await open({ paid: false })];
    await running.send();
    await close(coming);
    expect((await close(running)).json().error).toMatch('would cut them off');
    await sendMail();
    expect([await running.viewer(), await coming.told(coming.reminded)]).toEqual([
      'plays',
      ['is no longer open to all'],
    ]);
  });
});

describe('between the news and the refunds', () => {
  const refund = () => site.platform.jobs.drain(/owed-refunds/);
  const tokens = async (as) =>
    (await site.call('GET', '/api/user/me', { as })).json().data.BSCTokens;
  const afterReceipts = async ({ email }) =>
    (await testing.mailTo(site, email)).filter(
      ({ subject }) => !subject.startsWith('Your receipt'),
    );
  afterEach(async () => expect(await auditOrders(db)).toEqual({}));

  test('a crowd is refunded once and mailed once, through a death and by two workers', async () => {
    const show = await open();
    const [fans, reminded] = [[show.buyer], [show.reminded]];
    while (fans.length < 28) {
      fans.push(await testing.buyTestTicket(site, show.id));
      reminded.push(await createTestUser(site));
      await site.call('PUT', `/api/reminders/${show.id}`, { as: reminded.at(-1) });
    }
    await pay(site, show.buyer, { ...show.goods, quantity: 2 });
    await show.cancel();
    expect([await tokens(show.buyer), await show.viewer(), await auditOrders(db)]).toEqual([
      700,
      'The show was cancelled.',
      {},
    ]);
    const again = () =>
      db.transaction((tx) => site.platform.jobs.enqueue(tx, QUEUE, { itemId: show.id }));
    expect(await dieAfter(db, 100, refund)).toBe(true);
    await Promise.all([again(), again()]);
    await Promise.all([refund(), refund()]);
    await sendMail();
    for (const fan of fans) expect(await tokens(fan)).toBe(1000);
    for (const person of [...fans, ...reminded])
      expect(await afterReceipts(person)).toMatchObject([
        { subject: expect.stringMatching(/is cancelled$/) },
      ]);
    expect((await afterReceipts(show.buyer))[0].text.match(/is back in your wallet/g)).toHaveLength(
      2,
    );
  }, 120_000);

  test('the console cannot double a refund, no gift is claimed and no account deleted', async () => {
    const [show, giver] = [await open(), await createBuyer(site)];
    const order = (await pay(site, giver, { ...show.goods, gift: true })).json().data;
    await db.execute(`update tickets set token = '${order._id}' where order_id = '${order._id}'`);
    await show.cancel();
    await expect(
      db.transaction((tx) => claimGift(tx, site.checkout.till, order._id, show.reminded.id)),
    ).rejects.toThrow('called off');
    await expect(
      db.transaction((tx) => site.platform.events.emit(tx, 'accountErasing', { userId: giver.id })),
    ).rejects.toThrow('Refunds are still being made');
    await Promise.all([
      show.call(admin, 'POST', `/api/admin/orders/${order._id}/refund`),
      refund(),
    ]);
    expect([await tokens(giver), await show.told(giver)]).toEqual([1000, ['is cancelled']]);
  });

  test('a show that is made free and ends pays its host nothing', async () => {
    const show = await open();
    await show.send(6);
    await inStudio(show, { access: 'free' });
    await show.end();
    expect([await show.phase(), await tokens(show.host)]).toEqual(['replay', 0]);
    expect([await show.escrow(), await show.told(show.buyer)]).toEqual([
      'refunded',
      ['is now free'],
    ]);
  });

  test('a show that is made free and then cancelled tells a buyer only the last', async () => {
    const show = await open();
    await inStudio(show, { access: 'free' });
    await show.cancel();
    expect([await show.escrow(), await show.told(show.buyer)]).toEqual([
      'refunded',
      ['is cancelled'],
    ]);
  });
});

test('a sold-out show’s replay can be bought, and made free without a refund', async () => {
  const show = await open({ ticketLimit: '1' });
  expect(await show.sales()).toBe('shut');
  await show.send().then(show.end);
  expect((await pay(site, await createBuyer(site), show.goods)).statusCode).toBe(200);
  await inStudio(show, { access: 'free' });
  expect(await show.escrow()).toBe('paid');
});

test('one broadcast too many is refused with the reason, and a show on air keeps its place', async () => {
  site.advance(3 * MINUTE);
  const [running, next] = [await open(), await open()];
  const claim = ({ id }) => claimBroadcast({ ...venue, maxBroadcasts: 1 }, storage, { showId: id });
  await running.send().then(running.disconnect);
  await expect(claim(next)).rejects.toThrow('as many broadcasts as it can (1 at once)');
  expect((await next.stage()).problem).toMatch('as many broadcasts');
  await claim(running);
  await running.end();
  await claim(next);
  expect((await next.stage()).problem).toBeNull();
});

test('a taken-down video’s owner and buyers are told, and the admin refunds them all once', async () => {
  await admin.renew();
  const [artist, fan] = [await createTestUser(site), await createBuyer(site)];
  const video = await testing.createGoods(site, { title: 'Bootleg', ownerId: artist.id });
  await pay(site, fan, video);
  const post = (url, body?) => site.call('POST', url, { as: admin, body });
  const refundAll = () => post(`/api/admin/items/${video.itemId}/refunds`);
  expect((await refundAll()).statusCode).toBe(409);
  for (let turn = 0; turn < 2; turn++)
    await post(`/api/studio/items/${video.itemId}/standing`, { move: 'takeDown' });
  const read = async (url, as = fan) => (await site.call('GET', url, { as })).json().data;
  expect(await read('/api/purchases?shelf=passes')).toMatchObject([{ takenDown: true }]);
  expect((await read(`/api/studio/items/${video.itemId}`, admin)).buyers).toBe(1);
  await Promise.all([refundAll(), refundAll()]);
  expect((await read(`/api/studio/items/${video.itemId}`, admin)).buyers).toBe(0);
  await site.platform.jobs.drain(/owed-refunds/);
  expect((await read('/api/user/me')).BSCTokens).toBe(1000);
  await sendMail();
  const subjects = async ({ email }) =>
    (await read(`/api/dev/inbox?to=${email}`)).map(({ subject }) => subject).sort();
  expect([await subjects(artist), await subjects(fan)]).toEqual([
    ['Bootleg has been taken down'],
    ['Bootleg has been taken down', 'Your receipt: Bootleg', 'Your refund: Bootleg'],
  ]);
});

test('a replay window begins at the show’s end, or at the first play of who buys later', async () => {
  const [show, early, late] = [await open(), await createBuyer(site), await createBuyer(site)];
  const terms = { name: 'Live and two hours', priceCents: 300, accessHours: 2 };
  const offer = await show.call(show.host, 'POST', `/api/items/${show.id}/offers`, terms);
  const buy = (as) =>
    show.call(as, 'POST', '/api/purchases', {
      ...show.goods,
      offerId: offer.json().data._id,
      method: 'tokens',
    });
  const play = async (as) =>
    (await show.call(as, 'GET', `/api/programs/${show.id}/playback`)).statusCode;
  const endsAt = async (as) =>
    (await show.call(as, 'GET', `/api/viewer?ids=${show.id}`)).json().data[show.id].accessWindow
      .endsAt;
  const inTwoHours = () => new Date(+site.platform.now() + 120 * MINUTE).toISOString();

  await buy(early);
  await show.send();
  expect([await play(early), await endsAt(early)]).toEqual([200, null]);
  site.advance(MINUTE);
  await show.end();
  expect([await show.phase(), await endsAt(early)]).toEqual(['replay', inTwoHours()]);

  await buy(late);
  site.advance(119 * MINUTE);
  expect([await play(early), await endsAt(late)]).toEqual([200, null]);
  site.advance(MINUTE);
  expect([await play(early), await play(late), await play(show.buyer)]).toEqual([403, 200, 200]);
  expect(await endsAt(late)).toBe(inTwoHours());
});
