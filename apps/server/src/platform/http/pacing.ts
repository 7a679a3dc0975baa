/**
 * Node takes a few new connections, and one step of each call, for each turn of its loop. If a crowd's
 * answers were all written in one turn, newcomers would wait for seconds. So a turn writes only a few.
 */
const TURN_MS = 2;
/** Once answers have waited this long, those who are watching come before all else. */
const BEHIND = { fromMs: 50, turnMs: 20 };

const waiting: { write: () => void; sinceMs: number }[] = [];
let load = { longestWaitMs: 0, writingMs: 0 };

function takeTurn(): void {
  const begunMs = performance.now();
  const waitedMs = begunMs - (waiting[0]?.sinceMs ?? begunMs);
  const untilMs = begunMs + (waitedMs > BEHIND.fromMs ? BEHIND.turnMs : TURN_MS);
  while (waiting.length > 0 && performance.now() < untilMs) waiting.shift()?.write();
  load.longestWaitMs = Math.max(load.longestWaitMs, waitedMs);
  load.writingMs += performance.now() - begunMs;
  if (waiting.length > 0) setImmediate(takeTurn);
}

export function writeInTurn(write: () => void): void {
  if (waiting.push({ write, sinceMs: performance.now() }) === 1) setImmediate(takeTurn);
}

/** Since this was last asked: the longest that an answer waited for its turn, and the time spent writing. */
export function takeCrowdLoad(): typeof load {
  const taken = load;
  load = { longestWaitMs: 0, writingMs: 0 };
  return taken;
}
