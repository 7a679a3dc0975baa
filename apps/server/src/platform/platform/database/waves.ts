/**
 * A crowd asks the same few things at the same moment. Sent in one write and answered back to back,
 * they cost both ends a fraction of what they do one by one.
 */
import type pg from 'pg';

/** The driver's own arguments. */
type Asked = [query: string | pg.QueryConfig, values?: unknown[], ...more: unknown[]];

export interface Driver {
  query(...asked: Asked): Promise<unknown>;
}

interface Waiting {
  asked: Asked;
  answer(result: Promise<unknown>): void;
}

/** A prepared select, which gives the same answer however many ask it at once. */
export const isRead = (query: unknown): query is pg.QueryConfig & { name: string } => {
  const { name, text = '' } = (query ?? {}) as Partial<pg.QueryConfig>;
  return name !== undefined && text.startsWith('select');
};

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
    const ask = ({ asked }: Waiting): Promise<unknown> => {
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
    const results = this.#waiting.map(ask);
    socket?.uncork();
    await Promise.allSettled(results);
    results.forEach((result, at) => this.#waiting[at]?.answer(result));
  }
}

const keyOf = (value: unknown): string =>
  typeof value === 'bigint' ? String(value) : JSON.stringify(value);
