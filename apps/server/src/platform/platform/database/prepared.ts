/**
 * Statements that are written once and run often. Drizzle takes far longer to write a wide query
 * than PostgreSQL to answer it, and PostgreSQL plans a named one only now and then.
 */
import { getTableColumns, sql, type Column, type Query, type SQL } from 'drizzle-orm';
import type { PgDialect, PgTable, SelectedFieldsOrdered } from 'drizzle-orm/pg-core';
import type { Db, SqlClient } from './types';

/** Stands for each value while a statement is written. */
export type Slots<Values> = { [Name in keyof Values]: SQL };

interface Statement<Result> {
  execute(values?: Record<string, unknown>): Promise<Result>;
}

type Write<Values, Result> = (
  db: Db,
  slots: Slots<Values>,
) => { prepare(name: string): Statement<Result> };

/** What Drizzle has worked out for a statement, apart from the connection on which it did. */
interface Written {
  name: string;
  query: Query;
  fields: SelectedFieldsOrdered | undefined;
  joinsNotNullableMap: unknown;
}

let written = 0;

function slotFor(name: string, column?: Column): SQL {
  const mapToDriverValue = (value: unknown): unknown =>
    column && value !== null ? column.mapToDriverValue(value) : value;
  return sql`${sql.param(sql.placeholder(name), { mapToDriverValue })}`;
}

function remember<Values extends object, Result>(
  write: Write<Values, Result>,
  columns?: Record<string, Column>,
): (db: Db, values: Values) => Promise<Result> {
  const byShape = new Map<string, Written>();

  function writeFor(db: Db, names: string[]): Written {
    const slots = Object.fromEntries(names.map((name) => [name, slotFor(name, columns?.[name])]));
    const name = `statement ${++written}`;
    const statement = write(db, slots as Slots<Values>).prepare(name);
    const { query, fields, joinsNotNullableMap } = statement as unknown as Written;
    return { name, query, fields, joinsNotNullableMap };
  }

  return (db, values) => {
    const names = Object.keys(values).filter(
      (name) => values[name as keyof Values] !== undefined && (!columns || name in columns),
    );
    const shape = names.join();
    if (!byShape.has(shape)) byShape.set(shape, writeFor(db, names));
    const { name, query, fields, joinsNotNullableMap } = byShape.get(shape) as Written;
    const statement = db._.session.prepareQuery(query, fields, name, true);
    Object.assign(statement, { joinsNotNullableMap });
    return statement.execute(values as Record<string, unknown>) as Promise<Result>;
  };
}

/** A query of Drizzle's. The values go to the driver as they are, and one that is undefined has no slot. */
export const prepared = <Values extends object, Result>(
  write: Write<Values, Result>,
): ((db: Db, values: Values) => Promise<Result>) => remember(write);

/** An insert or update of one row. It is written once for each set of columns that is given. */
export const preparedWrite = <Row extends object, Result>(
  table: PgTable,
  write: Write<Row, Result>,
): ((db: Db, row: Row) => Promise<Result>) => remember(write, getTableColumns(table));

/** A plain insert of one row. */
export function preparedInsert<Table extends PgTable>(
  table: Table,
): (db: Db, row: Table['$inferInsert']) => Promise<unknown> {
  return preparedWrite(table, (db, row) => db.insert(table as PgTable).values(row));
}

/** As `rowsOf`. */
export function preparedRows<Values extends object, Row = never>(
  write: (slots: Slots<Values>) => SQL,
): (db: Db, values: Values) => Promise<Row[]> {
  const run = remember<Values, unknown>((db, slots) => {
    const query = (db as unknown as { dialect: PgDialect }).dialect.sqlToQuery(write(slots));
    return { prepare: (name) => db._.session.prepareQuery(query, undefined, name, false) };
  });
  return async (db, values) => ((await run(db, values)) as { rows: Row[] }).rows;
}

const names = new Map<string, string>();

/** A client for a library that brings its own SQL, of which it has only a few texts. */
export const preparingClient = (db: Db): SqlClient => ({
  query(text, params = []) {
    if (!names.has(text)) names.set(text, `statement ${++written}`);
    const statement = db._.session.prepareQuery(
      { sql: text, params },
      undefined,
      names.get(text),
      false,
    );
    return statement.execute() as ReturnType<SqlClient['query']>;
  },
});

/** For `= ${anyOf(slot)}`. If PostgreSQL could see how many the ids are, it would plan the statement anew each time. */
export const anyOf = (ids: SQL): SQL => sql`any((select ${ids}::uuid[])::uuid[])`;
