/**
 * A crowd asks the same few things at the same moment. Sent in one write and answered back to back,
 * they cost both ends a fraction of what they do one by one.
 */
import type pg from 'pg';
import { forManyRows, type Named } from './manyRows';

/** The driver's own arguments. */
type Asked = [query: string | pg.QueryConfig, values?: unknown[], ...more: unknown[]];

export interface Driver {
  query(...asked: Asked): Promise<unknown>;
}

interface Waiting {
  asked: Asked;
  answer(result: Promise<unknown>): void;
}

const isNamed = (query: unknown): query is Named =>
  (query as Named | undefined)?.name !== undefined;

/** A prepared select, which gives the same answer however many ask it at once. */
export const isRead = (query: unknown): query is Named =>
  isNamed(query) && query.text.startsWith('select');

/** Takes the next to send: one query, or a run of like inserts as one. */
function takeNext(waiting: Waiting[]): { asked: Asked; askers: Waiting[] } {
  const [{ asked }] = waiting as [Waiting];
  const [query, values = []] = asked;
  if (isNamed(query) && query.text.startsWith('insert')) {
    const other = waiting.findIndex(({ asked: [one] }) => (one as Named).name !== query.name);
    // A power of two, since the database keeps a plan for each size.
    const rows = 2 ** Math.floor(Math.log2(other < 0 ? waiting.length : other));
    const many = rows > 1 && forManyRows(query, rows, values.length);
    if (many) {
      const askers = waiting.splice(0, rows);
      return { asked: [many, askers.flatMap((one) => one.asked[1] ?? [])], askers };
    }
  }
  return { asked, askers: waiting.splice(0, 1) };
}

/** Queries that wait to be sent together. */
export class Wave implements Driver {
  readonly #waiting: Waiting[] = [];

  get size(): number {
    return this.#waiting.length;
  }

  query(...asked: Asked): Promise<unknown> {
    return new Promise((answer) => this.#waiting.push({ asked, answer }));
  }

  /** Sends them in order, and answers them all once the last is back. Reads that are alike share one answer. */
  async send(driver: Driver): Promise<void> {
    const socket = (driver as Partial<pg.Client>).connection?.stream;
    const reads = new Map<string, Promise<unknown>>();
    const ask = (asked: Asked): Promise<unknown> => {
      const [query, values] = asked;
      if (!isRead(query)) {
        // It may change what an earlier read found.
        reads.clear();
        return driver.query(...asked);
      }
      const key = [query.name, ...(values ?? []).map(keyOf)].join('\0');
      const result = reads.get(key) ?? driver.query(...asked);
      reads.set(key, result);
      return result;
    };
    socket?.cork();
    const sent = [];
    for (const left = [...this.#waiting]; left.length > 0;) {
      const { asked, askers } = takeNext(left);
      sent.push({ askers, result: ask(asked) });
    }
    socket?.uncork();
    await Promise.allSettled(sent.map(({ result }) => result));
    for (const { askers, result } of sent) for (const { answer } of askers) answer(result);
  }
}

const keyOf = (value: unknown): string =>
  typeof value === 'bigint' ? String(value) : JSON.stringify(value);
