import { describe, expect, test } from '@jest/globals';
import { viewerFeature } from '../../catalogue/viewer';
import { answer, refusal, refusalFor, sessionStarted, startTab, unreachable } from '../../testing';
import { linkedIn, withCodes, withoutOrder } from './address';
import { CHOICE_SETTLES_MS } from './pricing';
import { checkoutFeature } from './sagas';
import { choiceChanged, codeEntered, paymentAsked, visitBegan } from './slice';
import { guessCountry } from './useBuyer';

const BUY = 'POST /api/purchases';
const [QUOTE, ESTIMATE, GUEST] = [`${BUY}/quote`, `${BUY}/estimate`, 'POST /api/auth/guest'];
const OFFERS = '/api/items/s1/offers';
const CARD_PAGE = 'https://cards.example.test/1';
const sale = { url: '/api/purchases', names: { itemType: 'program', itemId: 's1' } };
const order = (fields) => ({ data: { _id: 'o1', kind: 'item', itemId: 's1', ...fields } });

const centsOf = ({ quantity = 1, discountCode }) => quantity * (discountCode ? 900 : 1200);
const quoteOf = ({ body }) => ({
  data: { _id: 'q1', title: 'Signal', cents: centsOf(body), tokenUnits: '1' },
});
const estimateOf = ({ body }) => ({ data: { totalCents: centsOf(body) } });

async function open({ answers, visit, ...options } = {}) {
  const tab = await startTab([checkoutFeature], { address: '/program/s1', ...options });
  const usual = {
    [QUOTE]: quoteOf,
    [ESTIMATE]: estimateOf,
    [GUEST]: sessionStarted({ guest: { email: 'robin@example.test' } }),
    [BUY]: order({ status: 'pending', cardUrl: CARD_PAGE }),
  };
  for (const [call, reply] of Object.entries({ ...usual, ...answers })) tab.server.on(call, reply);
  const page = {
    kind: 'item',
    awaitsChoice: true,
    offersUrl: OFFERS,
    playPath: '/program/s1/play',
  };
  await tab.send(visitBegan({ ...page, quoted: sale, returning: null, ...visit }));
  return {
    ...tab,
    now: () => tab.state(checkoutFeature),
    bodies: (call) => tab.server.calls(call).map(({ body }) => body),
    async choose(choice) {
      await tab.send(choiceChanged(choice));
      await tab.advance(CHOICE_SETTLES_MS);
    },
    pay: (intent) => tab.send(paymentAsked({ sale, method: 'card', direct: true, ...intent })),
  };
}

describe('someone with no account', () => {
  const email = 'robin@example.test';

  test('sees a total, and one press leads to the card page', async () => {
    const tab = await open({ visit: { codes: { discount: 'FRIENDS', presale: null } } });
    expect(tab.bodies(ESTIMATE)).toEqual([]);
    await tab.choose({ offerId: 'early', country: 'DE' });
    expect(tab.now().quote.data.cents).toBe(900);
    await tab.pay({ email, afterwards: 'play', details: { consent: true } });
    expect(tab.bodies(GUEST)).toMatchObject([{ email }]);
    expect(tab.bodies(BUY)).toEqual([
      {
        ...sale.names,
        offerId: 'early',
        country: 'DE',
        discountCode: 'FRIENDS',
        consent: true,
        method: 'card',
        quoteId: 'q1',
        returnTo: '/program/s1?code=FRIENDS&then=play',
      },
    ]);
    expect([tab.modal(), tab.loaded]).toEqual([undefined, [CARD_PAGE]]);
  });

  test('is stopped and told if the total is no longer the one shown', async () => {
    const tab = await open({ answers: { [ESTIMATE]: { data: { totalCents: 1000 } } } });
    await tab.choose({});
    await tab.pay({ email });
    expect([tab.bodies(BUY), tab.now().submission.message]).toEqual([
      [],
      'The total is now $12.00. Nothing was charged.',
    ]);
    await tab.pay({ email });
    expect([tab.bodies(GUEST).length, tab.loaded]).toEqual([1, [CARD_PAGE]]);
  });

  test('has a refused address shown under its field', async () => {
    const fields = { email: 'Incorrect email format.' };
    const tab = await open({
      answers: { [GUEST]: answer(400, { error: fields.email, details: { fields } }) },
    });
    await tab.choose({});
    await tab.pay({ email });
    expect([tab.bodies(BUY), tab.now().submission.fields]).toEqual([[], fields]);
  });
});

test('quick changes ask for one price, and a payment waits for the last one’s', async () => {
  const tab = await open({ user: {} });
  await tab.send(choiceChanged({ quantity: 2 }));
  await tab.send(choiceChanged({ quantity: 3 }));
  await tab.pay();
  await tab.advance(CHOICE_SETTLES_MS);
  expect([tab.bodies(QUOTE), tab.bodies(BUY)]).toMatchObject([
    [{ quantity: 3 }],
    [{ quantity: 3 }],
  ]);
});

test('a quote that has run out is replaced unnoticed while the total stands', async () => {
  const tab = await open({ user: {} });
  await tab.choose({});
  await tab.advance(11 * 60_000);
  await tab.pay();
  expect([tab.bodies(QUOTE).length, tab.loaded]).toEqual([2, [CARD_PAGE]]);
});

test('tokens are never taken without a confirmation', async () => {
  const tab = await open({ user: {} });
  await tab.choose({});
  await tab.pay({ method: 'tokens' });
  expect([tab.modal().kind, tab.bodies(BUY)]).toEqual(['paymentConfirm', []]);
});

test('a tier that has sold out says so, and another can be chosen', async () => {
  const reply = (call) => (call.body.offerId ? refusalFor('soldOut') : quoteOf(call));
  const tab = await open({ user: {}, answers: { [QUOTE]: reply } });
  await tab.choose({ offerId: 'early' });
  expect(tab.now()).toMatchObject({ stage: 'soldOut', quote: { status: 'failed' } });
  await tab.pay();
  expect([tab.bodies(BUY), tab.now().submission.status]).toEqual([[], 'idle']);
  await tab.choose({});
  expect(tab.now()).toMatchObject({ stage: 'open', quote: { status: 'ready' } });
});

describe('a typed code', () => {
  const listing = ({ query }) => ({ data: query.presaleCode === 'FANS' ? [{}, {}] : [{}] });

  test.each([
    ['FANS', { presale: 'FANS', discount: null }, 1200],
    ['FRIENDS', { presale: null, discount: 'FRIENDS' }, 900],
  ])('is found to be a presale’s or a discount (%s)', async (code, codes, cents) => {
    const tab = await open({ user: {}, answers: { [`GET ${OFFERS}`]: listing } });
    await tab.choose({});
    await tab.send(codeEntered(code));
    expect(tab.now()).toMatchObject({
      picker: { codes, sortingCode: false },
      quote: { data: { cents } },
    });
  });

  test('that is used up is explained, and the sale goes on without it', async () => {
    const reply = (call) =>
      call.body.discountCode ? refusal(409, 409001, 'Used up.') : quoteOf(call);
    const tab = await open({ user: {}, answers: { [`GET ${OFFERS}`]: listing, [QUOTE]: reply } });
    await tab.choose({});
    await tab.send(codeEntered('FRIENDS'));
    expect(tab.now()).toMatchObject({
      picker: { codeRefusal: 'Used up.' },
      quote: { data: { cents: 1200 } },
    });
    await tab.pay();
    expect(tab.bodies(BUY)).toEqual([expect.not.objectContaining({ discountCode: 'FRIENDS' })]);
  });

  test('is not blamed for a lost answer', async () => {
    const tab = await open({
      user: {},
      answers: { [QUOTE]: unreachable },
      visit: { codes: { discount: 'FRIENDS', presale: null } },
    });
    await tab.choose({});
    expect(tab.now()).toMatchObject({ picker: { codeRefusal: null }, quote: { status: 'failed' } });
  });
});

test.each([
  ['play', ['/program/s1/play'], true],
  ['share', [], true],
  ['give', [], undefined],
])('back from the card page, “%s” decides what follows', async (afterwards, visited, entitled) => {
  const tab = await open({
    user: {},
    answers: { 'GET /api/orders/o1': order({ status: 'paid' }) },
    visit: { returning: { orderId: 'o1', left: false, afterwards } },
  });
  expect(tab.now()).toMatchObject({ stage: 'done', picker: { afterwards } });
  expect([tab.visited, tab.state(viewerFeature).s1?.entitled]).toEqual([visited, entitled]);
});

test('an address keeps its offer and codes, and loses an earlier order', () => {
  const address = withoutOrder('/program/s1?offer=early&order=o1&left=1&then=play');
  expect(withCodes(address, { presale: 'A&B' })).toBe('/program/s1?offer=early&presale=A%26B');
  const quantityIn = (text) => linkedIn(new URLSearchParams({ quantity: text })).quantity;
  expect(['3', '-1', '2.5', 'x', '9999'].map(quantityIn)).toEqual([3, 1, 1, 1, 50]);
});

test.each([
  ['FR', 'Europe/Paris', 'FR'],
  ['US', 'America/Chicago', 'US'],
  ['US', 'Europe/Vienna', 'DE'],
])('a visitor placed in %s, with a clock of %s, is taken to be in %s', (placed, zone, guess) => {
  expect(guessCountry(placed, 'DE', zone)).toBe(guess);
});
