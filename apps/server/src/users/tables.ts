import type { Role } from '@houselights/contracts/accounts';
import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../platform';

export const users = pgTable('users', {
  id: uuid().primaryKey().defaultRandom(),
  email: text().notNull(),
  userName: text().notNull(),
  role: text().$type<Role>().notNull().default('user'),
  avatar: jsonb(),
  avatarColor: text().notNull().default('#8a5a00'),
  preferredCategories: text().array().notNull().default([]),
  linkedArtistId: uuid(),
  createdAt: instant().notNull().defaultNow(),
});
