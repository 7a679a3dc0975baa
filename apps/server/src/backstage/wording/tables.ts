import { boolean, pgTable, text } from 'drizzle-orm/pg-core';

/** At most one row. Without it, the environment says which languages are on. */
export const languageChoice = pgTable('language_choice', {
  onlyRow: boolean().primaryKey().default(true),
  languages: text().array().notNull(),
  defaultLanguage: text().notNull(),
});

export const rewordings = pgTable('rewordings', {
  language: text().notNull(),
  messageKey: text().notNull(),
  english: text().notNull(),
  wording: text().notNull(),
});
