import fc from 'fast-check';
import {
  formatCents,
  formatUnits,
  formatUsdValue,
  SHOWN_DECIMALS,
  tokenUnitsForCents,
} from './money';

const ONE = 10n ** 18n;

test('the wallet’s decimal rules, each rounding down', () => {
  const almostTwo = 2n * ONE - 1n;
  expect(formatUnits(almostTwo, 18, SHOWN_DECIMALS.tokenBalance)).toBe('1.99');
  expect(formatUsdValue(almostTwo, 18, 0.05, SHOWN_DECIMALS.tokenValue)).toBe('0.0999');
  expect(formatUnits(almostTwo, 18, SHOWN_DECIMALS.bnbBalance)).toBe('1.999999999');
  expect(formatUsdValue(almostTwo, 18, 600, SHOWN_DECIMALS.bnbValue)).toBe('1,199.99');
});

test.each([
  ['0', 2, '0.00'],
  ['30000000000011117116443', 18, '30,000.000000011117116443'],
  ['-1999000000000000000', 2, '-1.99'],
  ['-1', 2, '0.00'],
  ['1999000000000000000', 0, '1'],
])('%s units to %d places is %s', (units, places, shown) => {
  expect(formatUnits(units, 18, places)).toBe(shown);
});

test('a price that floats cannot hold still multiplies exactly', () => {
  expect(formatUsdValue(100n * ONE, 18, 0.29, 4)).toBe('29.0000');
});

test('the tokens for a price cover it, and one unit fewer does not', () => {
  const positive = fc.integer({ min: 1, max: 10_000_000 });
  const covers = fc.property(positive, positive, (cents, microUsd) => {
    const units = tokenUnitsForCents(cents, microUsd / 1e6);
    const owed = BigInt(cents) * 10_000n * ONE;
    return units * BigInt(microUsd) >= owed && (units - 1n) * BigInt(microUsd) < owed;
  });
  fc.assert(covers, { seed: 1 });
  expect(() => tokenUnitsForCents(499, 0)).toThrow('above zero');
});

test('cents show in dollars or a local currency', () => {
  expect(formatCents(499)).toBe('$4.99');
  expect(formatCents(1000, { id: 'EUR', value: 0.9 })).toBe('€9.00');
  expect(formatCents(499, { id: 'JPY', value: 150 })).toBe('¥749');
});
