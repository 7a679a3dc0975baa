/** @jest-environment jsdom */
import { DEFAULT_SITE } from '@houselights/contracts/site';
import { refusal, sessionStarted, startTab } from '@houselights/features/testing';
import { HouselightsProvider } from '@houselights/ui/theme';
import { afterEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Provider } from 'react-redux';
import CounterView from './CounterView';

// jsdom lays nothing out.
Element.prototype.scrollIntoView = () => undefined;

afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

const site = {
  ...DEFAULT_SITE,
  currency: 'EUR',
  tokens: false,
  payments: { ...DEFAULT_SITE.payments, cards: true },
};
const item = { _id: 's1', kind: 'program', title: 'Signal', state: 'upcoming' };
const offer = (_id, name, priceCents) => ({
  _id,
  name,
  priceCents,
  isDefault: _id === 's1',
  state: 'onSale',
  left: null,
  maxPerOrder: 10,
  accessHours: null,
  items: [item],
});
const offers = [offer('s1', 'Regular', 1800), offer('early', 'Early bird', 1200)];

function breakdownOf({ offerId = 's1', quantity = 1, discountCode }) {
  const cents = offers.find(({ _id }) => _id === offerId).priceCents * quantity;
  const discount = discountCode ? { code: discountCode, cents: 200 } : null;
  const totalCents = cents - (discount?.cents ?? 0);
  return {
    lines: [{ title: 'Signal', quantity, cents }],
    discount,
    postageCents: 0,
    tax: null,
    totalCents,
  };
}

async function visit(address, { answers, onPresale, ...options } = {}) {
  const tab = await startTab([], { site, address, ...options });
  const usual = {
    'GET /api/tax': { data: { kept: true, included: true, country: 'DE' } },
    'GET /api/viewer': { data: {} },
    'GET /api/items/s1/offers': { data: offers },
    'POST /api/auth/guest': sessionStarted({ guest: { email: 'robin@example.test' } }),
    'POST /api/purchases/estimate': ({ body }) =>
      body.discountCode === 'OLD'
        ? refusal(409, 409001, 'This code has been used up.')
        : { data: breakdownOf(body) },
    'POST /api/purchases/quote': ({ body }) => ({
      data: {
        _id: 'q1',
        cents: breakdownOf(body).totalCents,
        tokenUnits: null,
        breakdown: breakdownOf(body),
      },
    }),
    'POST /api/purchases': { data: { status: 'pending', cardUrl: 'https://cards.example.test/1' } },
  };
  for (const [call, answer] of Object.entries({ ...usual, ...answers }))
    tab.server.on(call, answer);
  render(
    <Provider store={tab.store}>
      <HouselightsProvider site={site}>
        <CounterView
          counter={{ address, payments: site.payments }}
          wares={item}
          item={item}
          onPresale={onPresale}
        />
      </HouselightsProvider>
    </Provider>,
  );
  async function settle() {
    for (let round = 0; round < 4; round += 1) await act(() => tab.advance(250));
  }
  await settle();
  return {
    ...tab,
    async press(name, role = 'button') {
      fireEvent.click(screen.getByRole(role, { name }));
      await settle();
    },
    type: (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } }),
  };
}

test('a new fan chooses, types an address and pays, and a declined card finds it all still there', async () => {
  const tab = await visit('/program/s1?offer=s1');
  expect(tab.server.calls('POST /api/purchases/estimate')).toHaveLength(1);
  await tab.press(/^Early bird/, 'radio');
  await tab.press('One more');
  await tab.press('Have a code?');
  tab.type('Discount or presale code', 'FRIENDS');
  await tab.press('Apply');
  expect(screen.getByRole('link', { name: 'Log in' }).getAttribute('href')).toBe(
    '/program/s1/purchase?code=FRIENDS&offer=early&quantity=2',
  );
  tab.type('Email', 'robin@example.test');
  await tab.press('Pay €22.00');
  const [{ body }] = tab.server.calls('POST /api/purchases');
  expect(body).toMatchObject({
    offerId: 'early',
    quantity: 2,
    discountCode: 'FRIENDS',
    method: 'card',
  });
  expect(tab.loaded).toEqual(['https://cards.example.test/1']);

  cleanup();
  const declined = {
    _id: 'o1',
    kind: 'item',
    itemId: 's1',
    status: 'failed',
    problem: 'The card was declined.',
  };
  await visit(`${body.returnTo}&order=o1`, {
    browser: tab.browser,
    user: { guest: { email: 'robin@example.test' } },
    answers: { 'GET /api/orders/o1': { data: declined } },
  });
  expect(screen.getByText('The card was declined.')).toBeTruthy();
  expect(screen.getByLabelText('Email').value).toBe('robin@example.test');
  expect(screen.getByRole('button', { name: 'Pay €22.00' })).toBeTruthy();
});

test('a link’s code that is used up is explained, and the full price can be paid', async () => {
  await visit('/program/s1?code=OLD');
  expect(screen.getByText('This code has been used up.')).toBeTruthy();
  expect(screen.getByRole('button', { name: 'Pay €12.00' })).toBeTruthy();
});

test('a typed code that opens a presale is told to the page, which must not say “Sold out”', async () => {
  const onPresale = jest.fn();
  const listed = ({ query }) => ({ data: query.presaleCode ? offers : offers.slice(0, 1) });
  const answers = { 'GET /api/items/s1/offers': listed };
  const tab = await visit('/program/s1', { answers, onPresale });
  expect(onPresale).toHaveBeenLastCalledWith(false);
  await tab.press('Have a code?');
  tab.type('Discount or presale code', 'FANS');
  await tab.press('Apply');
  expect(onPresale).toHaveBeenLastCalledWith(true);
});
