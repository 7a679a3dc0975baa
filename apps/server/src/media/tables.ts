import type { Projection } from '@houselights/contracts/media';
import { boolean, doublePrecision, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { StoredImage } from '../images';
import { instant } from '../platform';

/** One step of the ladder, with what a master playlist says about it. */
export interface Rendition {
  /** Its folder within the asset, such as `720p`. */
  name: string;
  width: number;
  height: number;
  frameRate: number;
  codecs: string;
  /** In bits a second: of the heaviest segment, and of the whole. */
  bandwidth: number;
  averageBandwidth: number;
}

/** `playable` has its first rendition, `complete` all that it will get. */
export type AssetStatus = 'waiting' | 'playable' | 'complete' | 'failed';

/** A piece of footage as HLS. It knows nothing of titles or owners; catalogue items point at it. */
export const assets = pgTable('assets', {
  id: uuid().primaryKey().defaultRandom(),
  status: text().$type<AssetStatus>().notNull().default('waiting'),
  failure: text(),
  projection: text().$type<Projection>().notNull().default('flat'),
  durationS: doublePrecision().notNull().default(0),
  renditions: jsonb().$type<Rendition[]>().notNull().default([]),
  poster: jsonb().$type<StoredImage>(),
  hasThumbnails: boolean().notNull().default(false),
  /** A short cut with files of its own, so that showing it opens nothing of this asset. */
  previewId: uuid(),
  createdAt: instant().notNull().defaultNow(),
});

export type Asset = typeof assets.$inferSelect;
