import { boolean, integer, pgTable, uuid } from 'drizzle-orm/pg-core';

export const lineUps = pgTable('line_ups', {
  /** An item or an offer. */
  subjectId: uuid().notNull(),
  starId: uuid().notNull(),
  /** Its weight against the others, so that three can share exactly alike. */
  parts: integer().notNull(),
  position: integer().notNull(),
  /** The operator has set it, so the item's owner cannot change it. */
  byOperator: boolean().notNull().default(false),
});

/** A star with no row has the site's usual percentage. */
export const artistTerms = pgTable('artist_terms', {
  starId: uuid().primaryKey(),
  operatorPercent: integer().notNull(),
});

/** The channels and venues whose price goes to the artists in them. */
export const sharedCollections = pgTable('shared_collections', { itemId: uuid().primaryKey() });
