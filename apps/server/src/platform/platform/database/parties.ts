/**
 * A party is several pieces of work in one transaction, in step, with one commit. Its members hold
 * each other's locks, so only work that is written for that may join: see docs/architecture.md#parties.
 */
import { sql } from 'drizzle-orm';
import { AsyncResource } from 'node:async_hooks';
import { driverOf, withDriver } from './raw';
import type { Db, Tx } from './types';
import { Wave } from './waves';

export const LARGEST_PARTY = 32;
/** The database works for one while this process works for the other. */
export const PARTIES_AT_ONCE = 2;
/** Members take their locks in no common order, so a party gives way before a deadlock would be noticed. */
const GIVE_WAY = sql`set local lock_timeout = '400ms'`;

interface Member {
  who: string;
  work(tx: Tx): Promise<unknown>;
  settle(outcome: Promise<unknown>): void;
}

/** As `db.transaction`, shared with others of the group but never with the same `who`. The work may be undone and run again. */
export type JoinParty = <T>(group: string, who: string, work: (tx: Tx) => Promise<T>) => Promise<T>;

/** Starts each member, and sends a wave whenever all that are left wait for the database. */
function inStep(tx: Tx, members: Member[]): Promise<unknown>[] {
  let [wave, left] = [new Wave(), members.length];
  const sendIfDue = (): void => {
    if (wave.size === 0 || wave.size < left) return;
    const due = wave;
    wave = new Wave();
    void due.send(driverOf(tx));
  };
  const shared = withDriver(tx, {
    query(...asked) {
      const result = wave.query(...asked);
      sendIfDue();
      return result;
    },
  });
  return members.map(async ({ work }) => {
    let refusal: Error | undefined;
    // Going back to a savepoint would undo the others' work too.
    const transaction = (): Promise<never> =>
      Promise.reject((refusal = new Error('A party has no savepoints.')));
    try {
      const result = await work(Object.assign(Object.create(shared) as Tx, { transaction }));
      if (refusal) throw refusal;
      return result;
    } finally {
      left--;
      sendIfDue();
    }
  });
}

/** If any member fails, all is undone. The others go again, and it then has a transaction of its own, which decides. */
async function hold(db: Db, members: Member[]): Promise<void> {
  let alone = members;
  if (members.length > 1) {
    try {
      const results = await db.transaction(async (tx) => {
        await tx.execute(GIVE_WAY);
        const running = inStep(tx, members);
        const ends = await Promise.allSettled(running);
        if (ends.some(({ status }) => status === 'rejected'))
          alone = members.filter((_, at) => ends[at]?.status === 'rejected');
        return Promise.all(running);
      });
      return members.forEach(({ settle }, at) => settle(Promise.resolve(results[at])));
    } catch {
      const others = members.filter((member) => !alone.includes(member));
      await hold(db, others);
    }
  }
  for (const { work, settle } of alone) {
    const outcome = db.transaction(work);
    settle(outcome);
    await outcome.catch(() => undefined);
  }
}

export function openParties(db: Db): JoinParty {
  const groups = new Map<string, { waiting: Member[]; running: Member[][] }>();

  function startNext(name: string): void {
    const group = groups.get(name);
    if (!group || group.running.length >= PARTIES_AT_ONCE) return;
    const taken = new Set(group.running.flat().map(({ who }) => who));
    const party = group.waiting
      .filter(({ who }) => !taken.has(who) && taken.add(who))
      .slice(0, LARGEST_PARTY);
    if (taken.size === 0) groups.delete(name);
    if (party.length === 0) return;
    group.waiting = group.waiting.filter((member) => !party.includes(member));
    group.running.push(party);
    void hold(db, party).then(() => {
      group.running = group.running.filter((one) => one !== party);
      startNext(name);
    });
    startNext(name);
  }

  return <T>(name: string, who: string, work: (tx: Tx) => Promise<T>) =>
    new Promise<T>((settle) => {
      const group = groups.get(name) ?? { waiting: [], running: [] };
      groups.set(name, group);
      // Bound, so that each member goes on speaking its own language.
      group.waiting.push({ who, work: AsyncResource.bind(work), settle } as Member);
      setImmediate(startNext, name);
    });
}
