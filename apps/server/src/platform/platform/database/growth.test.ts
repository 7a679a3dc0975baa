import { sql } from 'drizzle-orm';
import { openEmptyDatabase } from '../../../testing/database';
import { watchGrowth } from './growth';
import { rowsOf } from './raw';

test('a table that has outgrown its statistics is analysed again, and no other', async () => {
  const { db, query, close } = await openEmptyDatabase();
  const grownTo = { grown: 5000, steady: 20 };
  for (const [name, rows] of Object.entries(grownTo)) {
    await query(`create table ${name} (id integer) with (autovacuum_enabled = false)`);
    await query(`insert into ${name} select generate_series(1, 10)`);
    await query(`analyze ${name}`);
    await query(`insert into ${name} select generate_series(11, ${rows})`);
  }
  const noteGrowth = watchGrowth(db);
  for (let sale = 0; sale < 50; sale++) await noteGrowth();
  const known = await rowsOf(
    db,
    sql`select reltuples::int as rows from pg_class where relname in ('grown', 'steady') order by relname`,
  );
  await close();
  expect(known).toEqual([{ rows: 5000 }, { rows: 10 }]);
});
