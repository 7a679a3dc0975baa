import { ErrorCode } from '@houselights/contracts/api';
import { expect, test } from '@jest/globals';
import { refusal, refusalFor, startTab, unreachable } from '../../testing';
import { keptSource, noteSource } from '../../runtime/navigation';
import { draftChanged, draftsFeature } from '../../accounts/drafts/drafts';
import { codeSubmitted } from '../../accounts/twoFactor';
import { viewerFeature } from '../../catalogue/viewer';
import { checkoutFeature } from './sagas';
import { lineLeft, paymentAsked, sandboxAnswered, visitBegan } from './slice';

const BUY = 'POST /api/purchases';
const sale = { url: '/api/purchases', names: { itemType: 'video', itemId: 'v1' } };
const quote = {
  _id: 'q1',
  title: 'Blue Room',
  cents: 499,
  tokenUnits: '998',
  wei: null,
  startsAt: null,
  expiresAt: '2001-01-01T00:00:00Z',
};
const order = (fields = {}) => ({
  data: {
    _id: 'o1',
    kind: 'item',
    itemId: 'v1',
    status: 'paid',
    cardUrl: null,
    problem: null,
    ...fields,
  },
});

async function open({ answers = {}, returning = null, quoted = sale, ...options } = {}) {
  const tab = await startTab([checkoutFeature], {
    user: {},
    address: '/video/v1/purchase?order=old&left=1',
    ...options,
  });
  tab.server.on(`${BUY}/quote`, { data: quote });
  for (const [call, answer] of Object.entries(answers)) tab.server.on(call, answer);
  await tab.send(visitBegan({ quoted, returning, kind: 'item', draftName: 'form' }));
  return {
    ...tab,
    now: () => tab.state(checkoutFeature),
    keys: () => tab.server.calls(BUY).map(({ headers }) => headers['idempotency-key']),
    async pay(method = 'tokens') {
      await tab.send(paymentAsked({ sale, method }));
      await tab.endModal('success');
    },
  };
}

test('a purchase is confirmed at the quoted price, sent once however often it is pressed, and opens the item', async () => {
  const tab = await open({ answers: { [BUY]: order() } });
  expect(Date.parse(tab.now().quote.data.expiresAt)).toBeGreaterThan(Date.now());
  await tab.send(paymentAsked({ sale, method: 'tokens' }));
  expect(tab.modal()).toMatchObject({
    kind: 'paymentConfirm',
    props: { charge: { tokenUnits: '998' } },
  });
  await tab.pay();
  expect(tab.server.calls(BUY)).toMatchObject([
    { body: { itemId: 'v1', quoteId: 'q1', returnTo: '/video/v1/purchase' } },
  ]);
  expect([tab.now().stage, tab.modal(), tab.state(viewerFeature).v1.entitled]).toEqual([
    'done',
    undefined,
    true,
  ]);
});

test('a purchase says which link its buyer came by, which is then forgotten', async () => {
  const tab = await open({ answers: { [BUY]: order() } });
  noteSource(tab.services, 'https://watch.example/video/v1?ref=poster', '');
  await tab.pay();
  expect(tab.server.calls(BUY)).toMatchObject([{ body: { source: 'poster' } }]);
  expect(keptSource(tab.services)).toBeUndefined();
});

test('declining the confirmation sends nothing, and a guest is asked to log in', async () => {
  const tab = await open();
  await tab.send(paymentAsked({ sale, method: 'tokens' }));
  await tab.endModal('reject');
  expect([tab.keys(), tab.now().submission.status]).toEqual([[], 'idle']);
  const guest = await open({ user: undefined, quoted: null });
  await guest.send(paymentAsked({ sale, method: 'tokens' }));
  expect(guest.modal().kind).toBe('needAuth');
});

test('a payment whose answer is lost is found to have gone through', async () => {
  const answers = [unreachable, order()];
  const tab = await open({
    answers: {
      [BUY]: () => answers.shift(),
      'POST /api/attempts/settle': { data: { made: true } },
    },
  });
  await tab.pay();
  expect([tab.now().stage, new Set(tab.keys()).size]).toEqual(['done', 1]);
});

const LINE = 'GET /api/items/v1/line';
const SETTLE = 'POST /api/attempts/settle';

/** A payment that is number 312 in line, and the ways to answer each of its requests. */
async function waitInLine(method = 'tokens') {
  const waiting = [];
  const tab = await open({
    answers: {
      [BUY]: () => new Promise((answer) => waiting.push(answer)),
      [LINE]: { data: { place: 312 } },
      [SETTLE]: { data: { made: false } },
    },
  });
  await tab.pay(method);
  await tab.advance(1500);
  expect(tab.now()).toMatchObject({ place: 312, submission: { status: 'busy' } });
  expect(tab.server.calls(LINE)).toMatchObject([{ query: { key: tab.keys()[0] } }]);
  const answer = async (given, thenMs = 0) => {
    waiting.shift()(given);
    await tab.advance(thenMs);
  };
  return { ...tab, answer };
}

test.each([
  ['tokens', order(), { stage: 'done' }],
  ['card', order({ status: 'pending', cardUrl: '/sandbox/o1' }), { stage: 'open' }],
])('a buyer who pays by %s sees their place until their turn', async (method, made, after) => {
  const tab = await waitInLine(method);
  tab.server.on(LINE, { data: { place: 7 } });
  await tab.advance(10_000);
  expect(tab.now().place).toBe(7);
  await tab.answer(made);
  expect(tab.now()).toMatchObject({ ...after, place: null });
  const asked = tab.server.calls(LINE).length;
  await tab.advance(10_000);
  expect(tab.server.calls(LINE)).toHaveLength(asked);
});

test('a payment that is cut off in line is sent again under its key, and not called off', async () => {
  const tab = await waitInLine();
  await tab.answer(unreachable, 3000);
  expect(tab.now().place).toBe(312);
  await tab.answer(order());
  expect([tab.now().stage, tab.server.calls(SETTLE)]).toEqual(['done', []]);
  expect(tab.keys()).toEqual([tab.keys()[0], tab.keys()[0]]);
});

test('when its repeat is refused, the first is called off before the buyer is told', async () => {
  const tab = await waitInLine();
  await tab.answer(unreachable, 3000);
  await tab.answer(refusal(429, ErrorCode.tooManyAttempts, 'Full.'));
  expect([tab.now().submission.message, tab.server.calls(SETTLE).length]).toEqual(['Full.', 1]);
});

test.each([
  [refusalFor('attemptClosed'), { stage: 'open', submission: { status: 'idle' } }],
  [order(), { stage: 'done' }],
])(
  'leaving the line calls the payment off, unless its turn came first (%#)',
  async (end, after) => {
    const tab = await waitInLine();
    await tab.send(lineLeft());
    expect(tab.server.calls(SETTLE)).toMatchObject([{ body: { key: tab.keys()[0] } }]);
    await tab.answer(end);
    expect(tab.now()).toMatchObject({ ...after, place: null });
  },
);

test('a refusal is shown with a new price, and the next try has a new key', async () => {
  const tab = await open({ answers: { [BUY]: refusal(409, ErrorCode.quoteExpired, 'Expired.') } });
  tab.server.on(`${BUY}/quote`, { data: { ...quote, _id: 'q2' } });
  await tab.pay();
  expect(tab.now()).toMatchObject({
    submission: { message: 'Expired.' },
    quote: { data: { _id: 'q2' } },
  });
  await tab.pay();
  expect(new Set(tab.keys()).size).toBe(2);
});

test.each([
  [refusalFor('soldOut'), { stage: 'soldOut' }],
  [refusalFor('alreadyOwned'), { stage: 'owned' }],
  [refusal(503, ErrorCode.unavailable, 'Stale.'), { stage: 'open', quote: { message: 'Stale.' } }],
])('a refused quote says why (%#)', async (answer, expected) => {
  expect((await open({ answers: { [`${BUY}/quote`]: answer } })).now()).toMatchObject(expected);
});

test('a second factor’s code goes with the same payment', async () => {
  const demand = refusal(401, 401001, 'Code', { twoFADetails: { provider: 'EMAIL', reqId: 'r1' } });
  const tab = await open({
    answers: { [BUY]: ({ body }) => (body.OTP === '123456' ? order() : demand) },
  });
  await tab.pay();
  await tab.send(codeSubmitted('123456'));
  expect([tab.now().stage, new Set(tab.keys()).size]).toEqual(['done', 1]);
});

test('a donation or a top-up is quoted when it is asked for, and stops at a stale price', async () => {
  const tab = await open({
    quoted: null,
    answers: {
      'POST /api/buytoken/quote': { data: quote },
      'POST /api/buytoken': order({ tokenUnits: '998' }),
    },
  });
  const topUp = { url: '/api/buytoken', names: { cents: 499 } };
  await tab.send(paymentAsked({ sale: topUp, method: 'bnb' }));
  expect(tab.now().submission.message).toMatch('out of date');
  await tab.send(paymentAsked({ sale: topUp, method: 'card' }));
  await tab.endModal('success');
  expect(tab.now().order.tokenUnits).toBe('998');
});

test('a card payment goes to its page, and the sandbox leads back', async () => {
  const tab = await open({
    answers: {
      [BUY]: order({ status: 'pending', cardUrl: 'https://cards.example.test/1' }),
      'POST /api/dev/sandbox/o1': { returnTo: '/back?order=o1' },
    },
  });
  await tab.pay('card');
  await tab.send(sandboxAnswered({ orderId: 'o1', answer: 'pay' }));
  expect([tab.loaded, tab.visited]).toEqual([['https://cards.example.test/1'], ['/back?order=o1']]);
});

test('the way back from a card page waits for the outcome, through an outage', async () => {
  const answers = [order({ status: 'pending' }), unreachable, order()];
  const tab = await open({
    returning: { orderId: 'o1', left: false },
    answers: { 'GET /api/orders/o1': () => answers.shift() },
  });
  expect(tab.now().stage).toBe('settling');
  await tab.advance(3000);
  expect(tab.now().stage).toBe('done');
});

test.each([
  ['GET /api/orders/o1', false],
  ['POST /api/orders/o1/cancel', true],
])('a card payment that failed reopens the checkout (%s)', async (call, left) => {
  const tab = await open({
    returning: { orderId: 'o1', left },
    answers: { [call]: order({ status: 'failed', problem: 'Declined.' }) },
  });
  expect(tab.now()).toMatchObject({
    stage: 'open',
    submission: { message: 'Declined.' },
    quote: { status: 'ready' },
  });
});

test.each([
  ['another item', order({ itemId: 'v2' })],
  ['another kind of thing', order({ kind: 'donation' })],
  ['another user', refusal(404, 404001)],
])('an order of %s in the address is ignored', async (_, answer) => {
  const tab = await open({
    returning: { orderId: 'o1', left: false },
    answers: { 'GET /api/orders/o1': answer },
  });
  expect(tab.now()).toMatchObject({ stage: 'open', submission: { status: 'idle' } });
  expect(tab.state(viewerFeature).v1).toBeUndefined();
});

test.each([
  ['paid', { stage: 'done', order: { _id: 'o2' } }],
  ['pending', { stage: 'open', submission: { status: 'idle' } }],
])(
  'a failed order in the address gives way to a later one that is %s',
  async (status, expected) => {
    const tab = await open({
      returning: { orderId: 'o1', left: true },
      answers: {
        'POST /api/orders/o1/cancel': order({
          status: 'failed',
          problem: 'Nothing was charged.',
          laterOrderId: 'o2',
        }),
        'GET /api/orders/o2': order({ _id: 'o2', status }),
      },
    });
    expect(tab.now()).toMatchObject(expected);
  },
);

test('a bank debit that is on its way is announced once', async () => {
  const tab = await open({
    returning: { orderId: 'o1', left: false },
    answers: { 'GET /api/orders/o1': order({ status: 'pending', settling: true }) },
  });
  expect(tab.modal().props.message).toMatch('no need to pay again');
  await tab.endModal('resolved');
  await tab.advance(60_000);
  expect([tab.modal(), tab.now().stage]).toEqual([undefined, 'settling']);
});

test('the form’s draft outlasts a refusal, and goes with the payment', async () => {
  const tab = await open({ answers: { [BUY]: refusal(402, 402001) } });
  await tab.send(draftChanged({ name: 'form', values: { size: 'M' } }));
  await tab.pay();
  expect(tab.state(draftsFeature).form).toEqual({ size: 'M' });
  tab.server.on(BUY, order());
  await tab.pay();
  expect(tab.state(draftsFeature).form).toBeNull();
});
