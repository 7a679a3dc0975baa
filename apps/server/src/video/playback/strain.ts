import { performance } from 'node:perf_hooks';
import { takeCrowdLoad } from '../../platform/http';

const TICK_MS = 100;
/** Two seconds, so that one long task does not count. */
const TICKS_JUDGED = 20;
/** The rest is for the renewals of those inside, which come in waves, and for a machine that slows down. */
const BUSY_SHARE = 0.8;
const LATE_MS = 30;
/** Writing is under half of what viewers cost, so from this share on they are most of the work. */
const WRITING_SHARE = 0.2;
/** This late, viewers on parts are about to stall. */
const VERY_LATE_MS = 450;

type Tick = Record<'lateMs' | 'activeMs' | 'writingMs' | 'tookMs', number>;

export interface Strain {
  /**
   * Whether this process has no room for more viewers. A queue of calls keeps it busy too, but they take
   * turns at the database. So it must also be late, or be busy mostly with its viewers.
   */
  isStrained(): boolean;
  /** Whether it cannot keep up with those that it has, as when its machine has slowed down. */
  isOverwhelmed(): boolean;
  stop(): void;
}

export function watchStrain(): Strain {
  const ticks: Tick[] = [];
  let before = performance.eventLoopUtilization();
  let [strained, overwhelmed] = [false, false];
  const shareOf = (key: keyof Tick): number =>
    ticks.reduce((sum, tick) => sum + tick[key], 0) /
    ticks.reduce((sum, { tookMs }) => sum + tookMs, 0);
  const timer = setInterval(() => {
    const { active, idle } = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    const { longestWaitMs, writingMs } = takeCrowdLoad();
    const lateMs = Math.max(active + idle - TICK_MS, longestWaitMs);
    ticks.push({ lateMs, activeMs: active, writingMs, tookMs: active + idle });
    if (ticks.length > TICKS_JUDGED) ticks.shift();
    const laterThan = (ms: number): number => ticks.filter((tick) => tick.lateMs > ms).length;
    const isForViewers = shareOf('writingMs') > WRITING_SHARE;
    strained =
      shareOf('activeMs') > BUSY_SHARE && (isForViewers || laterThan(LATE_MS) >= TICKS_JUDGED / 4);
    overwhelmed = strained && isForViewers && laterThan(VERY_LATE_MS) > 2;
  }, TICK_MS).unref();
  return {
    isStrained: () => strained,
    isOverwhelmed: () => overwhelmed,
    stop: () => clearInterval(timer),
  };
}
