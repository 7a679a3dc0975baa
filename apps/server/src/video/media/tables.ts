import type { Phrase } from '@houselights/contracts/i18n';
import type { Projection } from '@houselights/contracts/media';
import { boolean, doublePrecision, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { StoredImage } from '../../platform/images';
import { instant } from '../../platform/platform';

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

/** The original file: these keys of the store, end to end, all within `folder`. */
export interface Source {
  folder: string;
  keys: string[];
  /** For footage that changes shape: the size to show it at. Otherwise the first picture's serves. */
  size?: { width: number; height: number };
}

export interface Cut {
  startS: number;
  lengthS: number;
}

/** A piece of footage as HLS. It knows nothing of titles; catalogue items point at it. */
export const assets = pgTable('assets', {
  id: uuid().primaryKey().defaultRandom(),
  status: text().$type<AssetStatus>().notNull().default('waiting'),
  /** This and `leftOut` are English. People read them through `remarksOn`. */
  failure: text(),
  failurePhrase: jsonb().$type<Phrase>(),
  /** For the owner: what was recorded but is not played. */
  leftOut: text(),
  leftOutPhrases: jsonb().$type<Phrase[]>(),
  projection: text().$type<Projection>().notNull().default('flat'),
  durationS: doublePrecision().notNull().default(0),
  renditions: jsonb().$type<Rendition[]>().notNull().default([]),
  poster: jsonb().$type<StoredImage>(),
  hasThumbnails: boolean().notNull().default(false),
  /** A short cut with files of its own, so that showing it opens nothing of this asset. */
  previewId: uuid(),
  source: jsonb().$type<Source>().notNull(),
  /** From 0 to 1, over the whole ladder. */
  progress: doublePrecision().notNull().default(0),
  /** Kept fresh by the worker that has the asset, so that its death can be noticed. */
  heartbeatAt: instant(),
  /** Whose turns it takes up. Null for the site's own. */
  uploaderId: uuid(),
  /** The round of the line in which its present stage is made, and when it joined that. */
  turn: integer().notNull().default(0),
  queuedAt: instant().notNull().defaultNow(),
  /** Set on a preview: the asset, and the stretch of it, that it shows. */
  cutFromId: uuid(),
  cut: jsonb().$type<Cut>(),
  createdAt: instant().notNull().defaultNow(),
});

export type Asset = typeof assets.$inferSelect;
