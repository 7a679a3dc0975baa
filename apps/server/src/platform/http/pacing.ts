/**
 * Node takes one new connection, and one step of each call, for each turn of its loop. If a crowd's
 * answers were all written in one turn, newcomers would wait for seconds. So a turn writes only a few.
 */
const TURN_MS = 2;

const waiting: { write: () => void; sinceMs: number }[] = [];
let longestWaitMs = 0;

function takeTurn(): void {
  const begunMs = performance.now();
  longestWaitMs = Math.max(longestWaitMs, begunMs - (waiting[0]?.sinceMs ?? begunMs));
  while (waiting.length > 0 && performance.now() - begunMs < TURN_MS) waiting.shift()?.write();
  if (waiting.length > 0) setImmediate(takeTurn);
}

export function writeInTurn(write: () => void): void {
  if (waiting.push({ write, sinceMs: performance.now() }) === 1) setImmediate(takeTurn);
}

/** The longest that an answer has waited for its turn since this was last asked. */
export function takeLongestWaitMs(): number {
  const waitedMs = longestWaitMs;
  longestWaitMs = 0;
  return waitedMs;
}
