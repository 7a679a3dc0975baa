import type { Access, ItemKind, ProgramState } from '@houselights/contracts/catalogue';
import type { Projection } from '@houselights/contracts/media';
import {
  bigint,
  boolean,
  doublePrecision,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { StoredImage } from '../../platform/images';
import { instant } from '../../platform/platform';

/** A withdrawn item is off the site, but those who bought it keep it. */
export type ItemStatus = 'draft' | 'published' | 'withdrawn';

/** Every kind shares one table, so favourites, search and purchases need one foreign key. */
export const items = pgTable('items', {
  id: uuid().primaryKey().defaultRandom(),
  kind: text().$type<ItemKind>().notNull(),
  /** Who may edit it and who earns from it. Null for the operator's own. */
  ownerId: uuid(),
  starId: uuid(),
  status: text().$type<ItemStatus>().notNull().default('draft'),
  /** An unlisted item opens by its link, and is in no list, search or sitemap. */
  listed: boolean().notNull().default(true),
  title: text().notNull(),
  description: text().notNull().default(''),
  body: text(),
  category: text(),
  urlId: text(),
  location: text(),
  physical: boolean().notNull().default(false),
  access: text().$type<Access>().notNull().default('free'),
  priceCents: integer(),
  priceCoins: integer(),
  artwork: jsonb().$type<StoredImage>(),
  backdrop: jsonb().$type<StoredImage>(),
  panorama: jsonb().$type<StoredImage>(),
  gallery: jsonb().$type<{ image: StoredImage; caption: string }[]>().notNull().default([]),
  /** Its place in the home page's hero, lowest first. */
  featuredRank: integer(),
  /** Followers for a star or a channel, else views. */
  popularity: bigint({ mode: 'number' }).notNull().default(0),
  searchTitle: text().notNull(),
  searchText: text().notNull(),
  publishedAt: instant().notNull().defaultNow(),
  createdAt: instant().notNull().defaultNow(),
});

/** Items whose search columns are to be written again. */
export const searchBacklog = pgTable('search_backlog', { itemId: uuid().primaryKey() });

export const videos = pgTable('videos', {
  itemId: uuid().primaryKey(),
  assetId: uuid(),
  previewAssetId: uuid(),
  durationS: doublePrecision().notNull().default(0),
  projection: text().$type<Projection>().notNull().default('flat'),
  hasCaptions: boolean().notNull().default(false),
  commentsOff: boolean().notNull().default(false),
});

export const shows = pgTable('programs', {
  itemId: uuid().primaryKey(),
  state: text().$type<ProgramState>().notNull().default('upcoming'),
  startsAt: instant().notNull(),
  timezone: text().notNull(),
  venueId: uuid(),
  ticketsLeft: integer(),
  /** It is over, and its ticket income waits for the operator's decision. */
  held: boolean().notNull().default(false),
  /** Set until an admin approves it. Meanwhile its item is a draft. */
  approval: text().$type<'waiting' | 'declined'>(),
  assetId: uuid(),
  previewAssetId: uuid(),
});

export const channelVideos = pgTable('channel_videos', {
  channelId: uuid().notNull(),
  videoId: uuid().notNull(),
});

export const clothesStock = pgTable('clothes_stock', {
  itemId: uuid().notNull(),
  size: text().notNull(),
  position: integer().notNull(),
  stock: integer().notNull(),
});

/** The page addresses that a star has had, which still lead to it. */
export const formerAddresses = pgTable('former_addresses', {
  urlId: text().primaryKey(),
  starId: uuid().notNull(),
});

export type ItemRow = typeof items.$inferSelect;
export type VideoRow = typeof videos.$inferSelect;
export type ShowRow = typeof shows.$inferSelect;
