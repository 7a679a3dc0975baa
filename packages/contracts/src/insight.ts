/** How a stream fared, and who watched and bought. */
import type { Instant } from './api';
import type { Sums } from './studio';

/** A player reports this often, and never for longer than `LONGEST_REPORT_S`. */
export const REPORT_EVERY_S = 30;
export const LONGEST_REPORT_S = 90;

/** What a player says of the time since its last report. */
export interface WatchReport {
  /** How long the picture moved, by the clock. */
  playedS: number;
  /** How long the viewer waited for it. Starting and seeking do not count. */
  stalledS: number;
  /** The part of a recording that was played. A live show has neither. */
  fromS?: number;
  toS?: number;
}

/** The bottom of the sound meter, in decibels below full scale. Anything quieter is given as this. */
export const SOUND_FLOOR_DB = -60;
/** The stage warns of a silence that has lasted this long. */
export const SILENCE_WARNING_S = 10;

/** The stream over one step of time. */
export interface HealthPoint {
  at: Instant;
  bitrateKbps: number;
  frameRate: number;
  /** The longest wait for a keyframe. */
  keyframeGapS: number;
  /** Null where it could not be measured. */
  soundDb: number | null;
  /** From 0 to 1. Null while nobody was watching. */
  bufferingShare: number | null;
}

export interface HealthHistory {
  stepS: number;
  /** Oldest first. There are none for a time when nothing arrived. */
  points: HealthPoint[];
}

export interface Sold extends Sums {
  /** Null for the item's own price, or for buyers who came by no link. */
  name: string | null;
  quantity: number;
}

export interface ItemFigures {
  kind: 'video' | 'program';
  title: string;
  uniqueViewers: number;
  /** The most who watched at one moment. */
  peakViewers: number;
  minutesWatched: number;
  /** The most who watched in each step while the show was on air. */
  live: { from: Instant; stepS: number; viewers: number[] } | null;
  /** How many have watched each step of the video or the replay. */
  recording: { stepS: number; viewers: number[] } | null;
  /** What buyers paid, with tax and less refunds. */
  byTier: Sold[];
  bySource: Sold[];
  /** How many lines the attendee list has. Null for a reader who may not have it. */
  attendees: number | null;
  /** The stream while it was on air. */
  health: HealthHistory;
}

export const figuresPath = (itemId: string): string => `/studio/figures/${itemId}`;
