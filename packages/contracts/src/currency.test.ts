import { amountInWords, assetName, decimalAmount } from './amounts';
import { chargeable, fromCardAmount, leastCardCharge, roundSum, toCardAmount } from './charges';
import { setSiteCurrency } from './currency';
import { formatApproximate, formatCents, tokenUnitsForCents, wholeTokens } from './money';
import { DEFAULT_CURRENCY } from './prices';
import { price } from './schemas/fields';
import { TICKET_PRICE_RANGE } from './schemas/hosting';
import { priceAsTyped, readPrice } from './schemas/typed';

afterEach(() => setSiteCurrency());

test.each([
  ['EUR', '€15.00', '15.00', '15'],
  ['JPY', '¥1,500', '1500', '1500'],
  ['HUF', 'HUF\u00a015.00', '15.00', '15'],
  ['KWD', 'KWD\u00a01.500', '1.500', '1.5'],
])('1,500 minor units of %s are shown, typed back and exported', (code, shown, typed, plain) => {
  setSiteCurrency(code);
  expect([formatCents(1500), amountInWords('cents', 1500n, 'GLOW')]).toEqual([shown, shown]);
  expect(priceAsTyped(1500)).toBe(typed);
  for (const text of [typed, shown]) expect(readPrice(text)).toEqual({ cents: 1500 });
  expect([decimalAmount('cents', 1500n), assetName('cents', 'GLOW')]).toEqual([plain, code]);
});

test.each([
  ['EUR', '4,99 €', 499],
  ['EUR', 'eur 1.200,50', 120_050],
  ['EUR', '$5', null],
  ['EUR', '1,500', null],
  ['JPY', '1.500', 1500],
  ['JPY', '１，５００円', 1500],
  ['JPY', '1500.00', 1500],
  ['JPY', '15.5', null],
  ['KWD', '0.250', 250],
  ['KWD', '1,500', null],
  ['KWD', '1,200.125', 1_200_125],
])('in %s, “%s” reads as %s', (code, typed, cents) => {
  setSiteCurrency(code);
  expect(readPrice(typed).cents ?? null).toBe(cents);
});

test('a rate converts only from the currency that it was made for', () => {
  setSiteCurrency('JPY');
  expect(formatApproximate(1500, { id: 'EUR', value: 0.006, base: 'JPY' })).toBe('≈\u00a0€9.00');
  for (const rate of [DEFAULT_CURRENCY, { id: 'EUR', value: 0.9 }, undefined])
    expect([formatApproximate(1500, rate), formatCents(1500, rate)]).toEqual([null, '¥1,500']);
  expect(tokenUnitsForCents(1500, 7.5)).toBe(wholeTokens(200));
});

test.each([
  ['USD', 50, 1_000_000],
  ['GBP', 30, 1_000_000],
  ['JPY', 50, 1_000_000],
  ['KRW', 1000, 10_000_000],
  ['KWD', 250, 10_000_000],
  ['IDR', 1_000_000, 99_999_999],
])('a ticket in %s costs from %d to %d minor units', (code, minCents, maxCents) => {
  setSiteCurrency(code);
  expect({ ...TICKET_PRICE_RANGE }).toEqual({ minCents, maxCents });
});

test('every currency’s round sums are whole, and a card can pay them', () => {
  for (const code of Intl.supportedValuesOf('currency')) {
    const sum = roundSum(199, code);
    expect([code, chargeable(sum, code), Number.isInteger(sum)]).toEqual([code, sum, true]);
    expect(sum).toBeGreaterThanOrEqual(leastCardCharge(code));
  }
});

test('amounts are as a card processor takes them', () => {
  expect([toCardAmount(500, 'JPY'), toCardAmount(500, 'ISK')]).toEqual([500, 50_000]);
  expect(fromCardAmount(50_000, 'ISK')).toBe(500);
  setSiteCurrency('KWD');
  expect(() => price(() => 'Price', TICKET_PRICE_RANGE).validateSync('5.124')).toThrow(
    'Price must be a multiple of KWD\u00a00.010.',
  );
});
