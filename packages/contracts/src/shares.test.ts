import fc from 'fast-check';
import { allot, sumOf } from './shares';

test.each([
  [999n, [1n, 1n, 1n], [333n, 333n, 333n]],
  [839n, [1n, 1n, 1n], [280n, 280n, 279n]],
  [10n, [1n, 2n, 4n], [1n, 3n, 6n]],
  [5n, [0n, 3n], [0n, 5n]],
  [3n, [0n, 0n], [2n, 1n]],
])('%s is split by its weights', (total, weights, parts) => {
  expect(allot(total, weights)).toEqual(parts);
});

test('the parts sum to the total, and none exceeds a weight that counts the same units', () => {
  const amount = fc.bigInt(0n, 10n ** 24n);
  fc.assert(
    fc.property(fc.array(amount, { minLength: 1 }), amount, (weights, any) => {
      const total = any % (sumOf(weights) + 1n);
      const parts = allot(total, weights);
      expect(sumOf(parts)).toBe(total);
      expect(parts.filter((part, at) => part < 0n || part > weights[at])).toEqual([]);
    }),
  );
});

test('nothing below zero is split, and nothing among nobody', () => {
  expect(() => allot(-1n, [1n])).toThrow(RangeError);
  expect(() => allot(1n, [-1n, 2n])).toThrow(RangeError);
  expect(() => allot(1n, [])).toThrow(RangeError);
});
