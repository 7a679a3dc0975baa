import type { NotificationKind, NotificationWay } from '@houselights/contracts/notifications';
import { bigint, boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** One piece of news about a star, which may be of several items. */
export const announcements = pgTable('announcements', {
  id: uuid().primaryKey().defaultRandom(),
  /** Orders those of the same instant. */
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  starId: uuid().notNull(),
  kind: text().$type<NotificationKind>().notNull(),
  /** Its mails and pushes have been set going. */
  sent: boolean().notNull().default(false),
  createdAt: instant().notNull(),
  /** When its newest item joined it. */
  lastAt: instant().notNull(),
});

/** What is no longer news. `startedEarly` marks a show whose ticket holders were mailed that it is on. */
export const announcedItems = pgTable('announced_items', {
  itemId: uuid().notNull(),
  kind: text().$type<NotificationKind | 'startedEarly'>().notNull(),
  announcementId: uuid(),
  /** Set where it is news of a star on its line-up, and not of its own. */
  guestId: uuid(),
});

/** Telling the followers in one way, in the order of their ids. It goes when all are told. */
export const deliveries = pgTable('deliveries', {
  announcementId: uuid().notNull(),
  way: text().$type<NotificationWay>().notNull(),
  lastUserId: uuid(),
});

export const notifications = pgTable('notifications', {
  userId: uuid().notNull(),
  announcementId: uuid().notNull(),
  read: boolean().notNull().default(false),
});

/** What a user has switched off. All else is on. */
export const mutedNotifications = pgTable('muted_notifications', {
  userId: uuid().notNull(),
  kind: text().$type<NotificationKind>().notNull(),
  way: text().$type<NotificationWay>().notNull(),
});

/** A browser's push subscription. It is used only while its login lasts. */
export const pushDevices = pgTable('push_devices', {
  endpoint: text().primaryKey(),
  userId: uuid().notNull(),
  sessionId: uuid().notNull(),
  p256dh: text('p256dh').notNull(),
  auth: text().notNull(),
});

export type Announcement = typeof announcements.$inferSelect;
