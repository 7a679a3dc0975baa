/** Copies any schema's rows as text, which every type reads back exactly, on either database. */
import { createQueue, JOB_TABLE, WAITING_JOBS, type SqlClient } from '../../platform/platform';
import type { Schema, Table } from './format';

const ROWS_AT_ONCE = 1000;

export async function select<Row>(
  client: SqlClient,
  query: string,
  values?: unknown[],
): Promise<Row[]> {
  return (await client.query(query, values)).rows as Row[];
}

export async function hasTable(client: SqlClient, name: string): Promise<boolean> {
  return (await select(client, 'select 1 where to_regclass($1) is not null', [name])).length > 0;
}

/** The site's own tables, and the job queue. */
function readTables(client: SqlClient): Promise<(Table & { types: string[] })[]> {
  return select(
    client,
    `select c.oid::regclass::text as name,
      array_agg(quote_ident(attname) order by attnum) as columns,
      array_agg(format_type(atttypid, atttypmod) order by attnum) as types
    from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
    where c.oid = to_regclass('${JOB_TABLE}') or (
      relnamespace = current_schema()::regnamespace and relkind = 'r' and relname <> 'migrations'
      and not exists (select from pg_depend where objid = c.oid and deptype = 'e'))
    group by c.oid order by 1`,
  );
}

export async function readSchema(client: SqlClient): Promise<Schema> {
  const tables = (await readTables(client)).map(({ name, columns }) => ({ name, columns }));
  const queues = tables.some(({ name }) => name === JOB_TABLE)
    ? await select<{ name: string }>(
        client,
        `select distinct name from ${JOB_TABLE} ${WAITING_JOBS}`,
      )
    : [];
  return {
    tables,
    queues: queues.map(({ name }) => name),
    migrations: await select(client, 'select name, checksum from migrations order by name'),
    sequences: await select(
      client,
      `select quote_ident(sequencename) as name, last_value::text as value from pg_sequences
      where schemaname = current_schema() and last_value is not null`,
    ),
  };
}

/** Gives a table's rows as JSON, a batch at a time. */
export async function* readRows(
  client: SqlClient,
  { name, columns }: Table,
): AsyncGenerator<string> {
  const values = columns.map((column) => `${column}::text`).join(', ');
  await client.query(
    `declare copied cursor for select array_to_json(array[${values}])::text as row from ${name} ${name === JOB_TABLE ? WAITING_JOBS : ''}`,
  );
  for (;;) {
    const batch = await select<{ row: string }>(client, `fetch ${ROWS_AT_ONCE} from copied`);
    if (batch.length === 0) break;
    yield `[${batch.map(({ row }) => row).join(',\n')}]`;
  }
  await client.query('close copied');
}

export interface Loader {
  /** Gives how many rows there were. */
  load(table: string, json: string): Promise<number>;
  finish(): Promise<void>;
}

/**
 * Empties the tables, and lifts their triggers and foreign keys until `finish`, which checks the
 * keys. The ledger's triggers would otherwise refuse its balances, and post its entries again.
 * It needs the tables' owner, not a superuser.
 */
export async function beginLoading(client: SqlClient, schema: Schema): Promise<Loader> {
  const tables = await readTables(client);
  const own = tables.map(({ name }) => name).filter((name) => name !== JOB_TABLE);
  const foreignKeys = await select<{ owner: string; name: string; rule: string }>(
    client,
    `select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as rule
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const { owner, name } of foreignKeys)
    await client.query(`alter table ${owner} drop constraint ${name}`);
  for (const name of own) await client.query(`alter table ${name} disable trigger user`);
  await client.query(`truncate ${own.join(', ')}`);
  for (const queue of schema.queues) await createQueue(client, queue);

  return {
    async load(name, json) {
      // Only this database's own names reach the SQL, never the backup's.
      const table = tables.find((one) => one.name === name);
      const given = schema.tables.find((one) => one.name === name)?.columns ?? [];
      if (!table) throw new Error(`The backup has rows for ${name}, which no migration makes.`);
      const kept = table.columns.flatMap((column, index) =>
        given.includes(column)
          ? { column, value: `(r ->> ${given.indexOf(column)})::${table.types[index]}` }
          : [],
      );
      const added = await select(
        client,
        `insert into ${table.name} (${kept.map(({ column }) => column).join(', ')}) overriding system value
        select ${kept.map(({ value }) => value).join(', ')} from jsonb_array_elements($1::text::jsonb) r returning 1`,
        [json],
      );
      return added.length;
    },
    async finish() {
      for (const name of own) await client.query(`alter table ${name} enable trigger user`);
      for (const { owner, name, rule } of foreignKeys)
        await client.query(`alter table ${owner} add constraint ${name} ${rule}`);
      for (const { name, value } of schema.sequences)
        await client.query('select setval($1::text::regclass, $2::text::bigint)', [name, value]);
      await client.query(`analyze ${own.join(', ')}`);
    },
  };
}
