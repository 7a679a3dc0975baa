import { say, type Phrase } from '@houselights/contracts/i18n';
import { and, eq, lt, lte, or, sql } from 'drizzle-orm';
import { networkOf, refuse, Refused } from '../http';
import { createLine, readSettings, setting, type Platform, type Queue } from '../platform';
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

type ByNetwork = keyof typeof TOO_MANY_FROM_NETWORK;

/** The `times` for what each person of a crowd behind one address, such as a campus, does once or twice. */
export const CROWD = 10;

export interface GuessTerms<T> {
  /** So many times the operator's `ATTEMPTS_PER_ADDRESS` may fail. */
  times?: number;
  /** Which results and refusals are failures. Every refusal, unless given. */
  failed?(outcome: T | Refused): boolean;
}

/** Call these outside any transaction: a count must stand when the attempt is rolled back. */
export interface Limits {
  /** Counts one attempt by `who`, and throws a 429 with `Retry-After` if it is one too many. */
  spend(limit: Limit, who: string): Promise<void>;
  /** The same for the caller's network address, at so many `times` the operator's `ATTEMPTS_PER_ADDRESS`. */
  spendAddress(what: ByNetwork, ip: string, times?: number): Promise<void>;
  /** Runs the check of something that could be guessed. Only its failures count against the network address. */
  guess<T>(what: ByNetwork, ip: string, check: () => Promise<T>, terms?: GuessTerms<T>): Promise<T>;
  /** Runs the check of `who`'s secret. A refusal counts, and success forgets the earlier ones. */
  attempt<T>(limit: Limit, who: string, check: () => Promise<T>): Promise<T>;
  /** Forgets the attempts of someone who has now succeeded. */
  forgive(limit: Limit, who: string): Promise<void>;
}

const ADDRESS_WINDOW_S = 15 * 60;
/**
 * A guess is counted before it is checked, so that no burst can outrun the limit, and is given back
 * if it was right. A network's guesses take turns, so that right ones never fill its count together.
 */
const GUESSES = { atOnce: 4, mostWaiting: 1000, whenFull: refuse.busy };
const sweep: Queue<object> = { name: 'limits-sweep', retries: 0, retryDelayS: 1, timeLimitS: 300 };

type Counted = Omit<Limit, 'what'> & { what: string };

/** A fault of ours tells the caller nothing about their guess. */
const isVerdict = (error: unknown): error is Refused =>
  error instanceof Refused && error.status < 500;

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

  /** Gives a way to take the attempt back. */
  async function spend(limit: Counted, who: string, tooMany: Phrase): Promise<() => Promise<void>> {
    const at = now();
    const lapsed = lte(resetsAt, at);
    const theirs = eq(attemptCounts.key, keyOf(limit, who));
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
        setWhere: or(lapsed, lt(attempts, limit.max)),
      })
      .returning();
    if (count) {
      return async () => {
        await db
          .update(attemptCounts)
          .set({ attempts: sql`greatest(${attempts} - 1, 0)` })
          .where(and(theirs, eq(resetsAt, count.resetsAt)));
      };
    }
    const [full] = await db.select().from(attemptCounts).where(theirs);
    const waitS = ((full?.resetsAt ?? at).getTime() - at.getTime()) / 1000;
    throw refuse.tooMany([say(tooMany), tryAgainIn(waitS)].join(' '), waitS);
  }

  const spendNetwork = (what: ByNetwork, who: string, times = 1): ReturnType<typeof spend> =>
    spend(
      {
        what: `${what} from your network`,
        max: ATTEMPTS_PER_ADDRESS * times,
        windowS: ADDRESS_WINDOW_S,
      },
      who,
      TOO_MANY_FROM_NETWORK[what],
    );

  async function forgive(limit: Limit, who: string): Promise<void> {
    await db.delete(attemptCounts).where(eq(attemptCounts.key, keyOf(limit, who)));
  }

  const guesses = createLine(GUESSES);

  return {
    forgive,
    spend: async (limit, who) => void (await spend(limit, who, TOO_MANY[limit.what])),
    spendAddress: async (what, ip, times) => void (await spendNetwork(what, networkOf(ip), times)),
    guess: (what, ip, check, { times, failed = isVerdict } = {}) =>
      guesses.run(
        async () => {
          const giveBack = await spendNetwork(what, `failures of ${networkOf(ip)}`, times);
          const result = await check().catch(async (error: unknown) => {
            if (!isVerdict(error) || !failed(error)) await giveBack();
            throw error;
          });
          if (!failed(result)) await giveBack();
          return result;
        },
        `${what} ${networkOf(ip)}`,
      ),
    async attempt(limit, who, check) {
      const giveBack = await spend(limit, who, TOO_MANY[limit.what]);
      const result = await check().catch(async (error: unknown) => {
        if (!isVerdict(error)) await giveBack();
        throw error;
      });
      await forgive(limit, who);
      return result;
    },
  };
}
