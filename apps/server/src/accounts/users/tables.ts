import type { Gender, Role, TwoFactorProvider } from '@houselights/contracts/accounts';
import type { BillingValues } from '@houselights/contracts/schemas/billing';
import type { StaffRole } from '@houselights/contracts/staff';
import { boolean, date, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { StoredImage } from '../../platform/images';
import { instant } from '../../platform/platform';

export const users = pgTable('users', {
  id: uuid().primaryKey().defaultRandom(),
  email: text().notNull(),
  userName: text().notNull(),
  emailKey: text(),
  userNameKey: text(),
  userNameShape: text(),
  /** Null for an account that signs in only by mail or through a social provider. */
  passwordHash: text(),
  facebookId: text(),
  twoFactorProvider: text().$type<TwoFactorProvider>(),
  role: text().$type<Role>().notNull().default('user'),
  staff: text().array().$type<StaffRole[]>().notNull().default([]),
  firstName: text().notNull().default(''),
  lastName: text().notNull().default(''),
  gender: text().$type<Gender>(),
  birthDate: date({ mode: 'string' }),
  /** ISO 3166-1 alpha-2. */
  country: text().notNull().default('US'),
  /** Null until chosen. Pass it through `languages.choose`: it may have been switched off. */
  language: text(),
  addresses: jsonb().$type<BillingValues>(),
  avatar: jsonb().$type<StoredImage>(),
  avatarColor: text().notNull().default('#8a5a00'),
  preferredCategories: text().array().notNull().default([]),
  interestsAsked: boolean().notNull().default(false),
  linkedArtistId: uuid(),
  /** Set for a guest, in place of `emailKey`: the address is only what somebody typed. */
  guestKey: text(),
  /** The account that has taken over all that this guest has. */
  adoptedBy: uuid(),
  confirmedAt: instant(),
  suspendedAt: instant(),
  erasedAt: instant(),
  createdAt: instant().notNull().defaultNow(),
});

export type UserRow = typeof users.$inferSelect;
