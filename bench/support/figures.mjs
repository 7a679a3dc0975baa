/** The value that this share of the values does not exceed. */
function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)];
}

export const median = (values) => percentile(values, 0.5);
export const p95 = (values) => percentile(values, 0.95);
export const whole = (value) => Math.round(value).toLocaleString('en');

/** Each side's results, taken in turns so that a noisy machine slows them alike. The first round only warms up. */
export async function inTurns(rounds, ...sides) {
  const results = sides.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, side] of sides.entries()) {
      const result = await side(round);
      if (round > 0) results[index].push(result);
    }
  }
  return results;
}
