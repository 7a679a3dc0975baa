import { performance } from 'node:perf_hooks';
import { takeLongestWaitMs } from '../../platform/http';

const TICK_MS = 100;
/** Two seconds, so that one long task does not count. */
const TICKS_JUDGED = 20;
const BUSY_SHARE = 0.85;
const LATE_MS = 30;

/**
 * Whether this process has more work than it can do promptly. A queue of calls keeps it busy too, but
 * they take turns at the database, so only more requests than it can answer also make timers or viewers wait.
 */
export function watchStrain(): { isStrained: () => boolean; stop: () => void } {
  const ticks: { lateMs: number; activeMs: number; tookMs: number }[] = [];
  let before = performance.eventLoopUtilization();
  let strained = false;
  const timer = setInterval(() => {
    const { active, idle } = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    const lateMs = Math.max(active + idle - TICK_MS, takeLongestWaitMs());
    ticks.push({ lateMs, activeMs: active, tookMs: active + idle });
    if (ticks.length > TICKS_JUDGED) ticks.shift();
    const sum = (key: 'activeMs' | 'tookMs'): number =>
      ticks.reduce((total, tick) => total + tick[key], 0);
    strained =
      sum('activeMs') > sum('tookMs') * BUSY_SHARE &&
      ticks.filter(({ lateMs }) => lateMs > LATE_MS).length >= TICKS_JUDGED / 4;
  }, TICK_MS).unref();
  return { isStrained: () => strained, stop: () => clearInterval(timer) };
}
