/** Inserts of one row each, made into one statement. Its setting up is most of what an insert costs. */
import type pg from 'pg';

/** As Drizzle writes one that returns nothing, and that has no value outside its row. */
const ONE_ROW = /^(insert into "\w+" \([^()]+\) values )(\([^()]+\))((?: on conflict [^$]+)?)$/;

export type Named = pg.QueryConfig & { name: string };

const written = new Map<string, Named | null>();

/** The statement for so many rows of a prepared insert. Null for any other statement. */
export function forManyRows(query: Named, rows: number, valuesEach: number): Named | null {
  const name = `${query.name} for ${rows}`;
  if (!written.has(name)) {
    const [, start, row, end = ''] = ONE_ROW.exec(query.text) ?? [];
    const all = Array.from({ length: rows }, (_, at) =>
      row?.replace(/\$(\d+)/g, (_slot, number) => `$${Number(number) + at * valuesEach}`),
    );
    const isPlain = start && !end.includes(' returning ');
    written.set(name, isPlain ? { name, text: start + all.join() + end } : null);
  }
  return written.get(name) ?? null;
}
