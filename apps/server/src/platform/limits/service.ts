import { say, type Phrase } from '@houselights/contracts/i18n';
import { eq, lte, sql } from 'drizzle-orm';
import { isIPv6 } from 'node:net';
import { refuse } from '../http';
import { readSettings, setting, type Platform, type Queue } from '../platform';
import { digest } from '../secrets';
import { attemptCounts } from './tables';
import { TOO_MANY, TOO_MANY_FROM_NETWORK, tryAgainIn } from './wording';

/** So many attempts in a window that opens with the first. */
export interface Limit {
  /** Picks the refusal's sentence, and keeps its counts apart from other limits'. */
  what: keyof typeof TOO_MANY;
  max: number;
  windowS: number;
}

/** Call these outside any transaction: a count must stand when the attempt is rolled back. */
export interface Limits {
  /** Counts one attempt by `who`, and throws a 429 with `Retry-After` if it is one too many. */
  spend(limit: Limit, who: string): Promise<void>;
  /** The same for the caller's network address, at so many `times` the operator's `ATTEMPTS_PER_ADDRESS`. */
  spendAddress(what: keyof typeof TOO_MANY_FROM_NETWORK, ip: string, times?: number): Promise<void>;
  /** Forgets the attempts of someone who has now succeeded. */
  forgive(limit: Limit, who: string): Promise<void>;
}

const ADDRESS_WINDOW_S = 15 * 60;
const sweep: Queue<object> = { name: 'limits-sweep', retries: 0, retryDelayS: 1, timeLimitS: 300 };

/** One IPv6 customer holds a whole /64, so its addresses count as one. */
function networkOf(ip: string): string {
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => parseInt(group, 16)));
}

type Counted = Omit<Limit, 'what'> & { what: string };

type Needs = Pick<Platform, 'config' | 'db' | 'jobs' | 'key' | 'now'>;

/**
 * Counts live in the database, so they hold across server processes and restarts.
 *
 * rate-limiter-flexible cannot follow the site's clock: its stores call `Date.now()` both to open a
 * window and to tell the wait, and take no other. A store of our own for it would be this same upsert.
 */
export function createLimits({ config, db, jobs, key, now }: Needs): Limits {
  const { ATTEMPTS_PER_ADDRESS } = readSettings(config.env, {
    ATTEMPTS_PER_ADDRESS: setting.integer(1).default(config.mode === 'demo' ? 10_000 : 100),
  });
  const { attempts, resetsAt } = attemptCounts;
  const keyOf = (limit: Counted, who: string): string =>
    digest(key('limits'), `${limit.what}:${who}`);
  jobs.handle(
    sweep,
    async () => void (await db.delete(attemptCounts).where(lte(resetsAt, now()))),
    '17 * * * *',
  );

  async function spend(limit: Counted, who: string, tooMany: Phrase): Promise<void> {
    const at = now();
    const lapsed = lte(resetsAt, at);
    const [count] = await db
      .insert(attemptCounts)
      .values({
        key: keyOf(limit, who),
        attempts: 1,
        resetsAt: new Date(at.getTime() + limit.windowS * 1000),
      })
      .onConflictDoUpdate({
        target: attemptCounts.key,
        set: {
          attempts: sql`case when ${lapsed} then 1 else ${attempts} + 1 end`,
          resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${resetsAt} end`,
        },
      })
      .returning();
    if (!count || count.attempts <= limit.max) return;
    const waitS = (count.resetsAt.getTime() - at.getTime()) / 1000;
    throw refuse.tooMany([say(tooMany), tryAgainIn(waitS)].join(' '), waitS);
  }

  return {
    spend: (limit, who) => spend(limit, who, TOO_MANY[limit.what]),
    spendAddress: (what, ip, times = 1) =>
      spend(
        {
          what: `${what} from your network`,
          max: ATTEMPTS_PER_ADDRESS * times,
          windowS: ADDRESS_WINDOW_S,
        },
        networkOf(ip),
        TOO_MANY_FROM_NETWORK[what],
      ),
    async forgive(limit, who) {
      await db.delete(attemptCounts).where(eq(attemptCounts.key, keyOf(limit, who)));
    },
  };
}
