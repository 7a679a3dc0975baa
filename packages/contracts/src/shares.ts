/**
 * Splits an amount in proportion to the weights, by largest remainder, so that the parts always sum
 * to it. A tie goes to the earlier part. Where every weight is zero, they count alike.
 */
export function allot(total: bigint, weights: readonly bigint[]): bigint[] {
  if (total < 0n || weights.some((weight) => weight < 0n))
    throw new RangeError('Neither an amount to split nor a weight can be below zero.');
  if (total === 0n) return weights.map(() => 0n);
  if (weights.length === 0) throw new RangeError('An amount cannot be split among nobody.');
  const counted = weights.some((weight) => weight > 0n) ? weights : weights.map(() => 1n);
  const whole = sumOf(counted);
  const parts = counted.map((weight) => ({
    part: (total * weight) / whole,
    rest: (total * weight) % whole,
  }));
  const odd = Number(total - sumOf(parts.map(({ part }) => part)));
  for (const one of [...parts].sort((a, b) => Number(b.rest - a.rest)).slice(0, odd))
    one.part += 1n;
  return parts.map(({ part }) => part);
}

export const sumOf = (amounts: readonly bigint[]): bigint =>
  amounts.reduce((sum, amount) => sum + amount, 0n);
