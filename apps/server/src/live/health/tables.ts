import { bigint, boolean, integer, pgTable, real, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** How a show's stream stood, every few seconds. */
export const healthSamples = pgTable('health_samples', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  showId: uuid().notNull(),
  at: instant().notNull(),
  /** False in a rehearsal. */
  onAir: boolean().notNull(),
  bitrateKbps: integer().notNull(),
  frameRate: real().notNull(),
  keyframeGapS: real().notNull(),
  soundDb: real(),
  /** Those whose players have just reported, and how many of them had to wait. */
  viewers: integer().notNull(),
  buffering: integer().notNull(),
});
