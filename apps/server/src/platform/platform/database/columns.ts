import { timestamp } from 'drizzle-orm/pg-core';
import type { PgTimestampBuilderInitial } from 'drizzle-orm/pg-core';

/** A `timestamptz` column, read as a `Date`. */
export function instant(): PgTimestampBuilderInitial<''> {
  return timestamp({ withTimezone: true, mode: 'date' }) as PgTimestampBuilderInitial<''>;
}
