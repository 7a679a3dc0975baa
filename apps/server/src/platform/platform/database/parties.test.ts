import { sql } from 'drizzle-orm';
import { integer, pgTable, serial, text } from 'drizzle-orm/pg-core';
import { AsyncLocalStorage } from 'node:async_hooks';
import { openEmptyDatabase } from '../../../testing/database';
import { LARGEST_PARTY, openParties } from './parties';
import { preparedRows, preparedWrite } from './prepared';
import { rowsOf } from './raw';

let connection, db, join;
beforeAll(async () => {
  connection = await openEmptyDatabase();
  ({ db } = connection);
  await connection.query('create table notes (name text primary key, writer text)');
  join = openParties(db);
});
beforeEach(() => connection.query('delete from notes'));
afterAll(() => connection.close());

const insert = preparedRows(
  ({ name }) => sql`insert into notes values (${name}, txid_current()) returning writer`,
);
/** Gives the transaction that wrote it. */
const write = async (tx, name) => (await insert(tx, { name }))[0].writer;
const count = preparedRows(() => sql`select count(*)::int as notes from notes`);
const names = async () =>
  (await rowsOf(db, sql`select name from notes order by name`)).map(({ name }) => name).join('');
const distinct = (values) => new Set(values).size;

test('those of one group share a transaction, up to a party’s size', async () => {
  const crowd = Array.from({ length: LARGEST_PARTY + 2 }, (_, at) => `n${at}`);
  const [other, ...writers] = await Promise.all([
    join('video', 'a', (tx) => write(tx, 'a')),
    ...crowd.map((name) => join('show', name, (tx) => write(tx, name))),
  ]);
  expect([distinct(writers.slice(0, -2)), distinct(writers), writers.includes(other)]).toEqual([
    1,
    2,
    false,
  ]);
});

test('one person is never in a party twice', async () => {
  const [a, b, again] = await Promise.all(
    ['a', 'b', 'A'].map((name) => join('show', name.toLowerCase(), (tx) => write(tx, name))),
  );
  expect([a === b, a === again]).toEqual([true, false]);
});

test.each([
  ['is refused', () => Promise.reject(new Error('No.'))],
  ['breaks a constraint', (tx) => write(tx, 'b')],
])('one who %s leaves nothing, and the others’ work is done once', async (_, fail) => {
  const ends = await Promise.allSettled(
    [...'abc'].map((name) =>
      join('show', name, async (tx) => {
        await write(tx, name);
        if (name === 'b') await fail(tx);
        await count(tx, {});
      }),
    ),
  );
  expect(ends.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await names()).toBe('ac');
});

test('a savepoint undoes nobody else’s work', async () => {
  await Promise.all([
    join('show', 'a', async (tx) => {
      const undone = tx.transaction(async (inner) => {
        await write(inner, 'x');
        throw new Error('No.');
      });
      await write(tx, await undone.catch(({ message }) => (message === 'No.' ? 'a' : 'z')));
    }),
    join('show', 'b', async (tx) => [await write(tx, 'b'), await write(tx, 'c')]),
  ]);
  expect(await names()).toBe('abc');
});

test('a read is not shared across a write', async () => {
  const read = async (tx) => (await count(tx, {}))[0].notes;
  const [before, , after] = await Promise.all([
    join('show', 'a', read),
    join('show', 'b', (tx) => write(tx, 'b')),
    join('show', 'c', read),
  ]);
  expect([before, after]).toEqual([0, 1]);
});

test('each member keeps its own context', async () => {
  const spoken = new AsyncLocalStorage();
  const heard = ['de', 'ja'].map((language) =>
    spoken.run(language, () =>
      join('show', language, (tx) => write(tx, language).then(() => spoken.getStore())),
    ),
  );
  expect(await Promise.all(heard)).toEqual(['de', 'ja']);
});

test('reads outside a transaction that go together each get their own answer', async () => {
  const half = preparedRows(({ by }) => sql`select 12 / ${by}::int as part`);
  const ends = await Promise.allSettled([2, 0, 3, 2].map((by) => half(db, { by })));
  expect(ends.map(({ value }) => value?.[0].part)).toEqual([6, undefined, 4, 6]);
});

// PGlite runs one transaction at a time.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'a party gives way to a transaction that it would deadlock with',
  async () => {
    const lock = (tx, id) => tx.execute(sql`select pg_advisory_xact_lock(${id}::int)`);
    let party;
    await db.transaction(async (outsider) => {
      await lock(outsider, 2);
      await new Promise((holdsOne) => {
        party = Promise.all([
          join('show', 'a', (tx) => lock(tx, 1).then(holdsOne)),
          join('show', 'b', (tx) => write(tx, 'b').then(() => lock(tx, 2))),
        ]);
      });
      await lock(outsider, 1);
      await write(outsider, 'o');
    });
    await party;
    expect(await names()).toBe('bo');
  },
);

// PGlite's driver takes no named statements.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'like inserts go as few statements, in their order, each with its own values',
  async () => {
    await connection.query(
      'create table marks (id serial, name text unique, size int, at timestamptz default statement_timestamp())',
    );
    const marks = pgTable('marks', { id: serial(), name: text(), size: integer() });
    const mark = preparedWrite(marks, (on, row) =>
      on.insert(marks).values(row).onConflictDoNothing(),
    );
    const crowd = [...'abcdefghija'];
    await Promise.all(
      crowd.map((name, size) => join('show', `${size}`, (tx) => mark(tx, { name, size }))),
    );
    const rows = await rowsOf(db, sql`select name, size, at::text from marks order by id`);
    expect(rows).toMatchObject(crowd.slice(0, -1).map((name, size) => ({ name, size })));
    expect(distinct(rows.map(({ at }) => at))).toBe(2);
  },
);
