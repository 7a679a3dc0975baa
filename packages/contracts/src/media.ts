import type { Instant } from './api';
import type { AccessWindow } from './accessWindow';

/** A responsive WebP image. */
export interface Image {
  url: string;
  /** Every stored width, as the `srcset` attribute takes them. */
  srcSet: string;
  width: number;
  height: number;
  /** The dominant colour, shown while the file loads. */
  color: string;
}

export interface CaptionTrack {
  /** A BCP 47 tag. */
  language: string;
  label: string;
  url: string;
}

export type Projection = 'flat' | '360';

/** One way to play something. A `whep` address takes a WebRTC offer by POST. */
export interface PlaybackSource {
  type: 'whep' | 'hls';
  url: string;
}

/** What a player needs. Every address plays with no header or cookie. */
export interface Playback {
  /** An HLS playlist. */
  url: string;
  /** Every way to play it, best first. The last is `url`. */
  sources?: PlaybackSource[];
  /** The text at `url` just now, which saves a player one round trip. */
  playlist?: string | null;
  /** A WebVTT track of seek thumbnails. */
  thumbnailsUrl: string | null;
  captions: CaptionTrack[];
  projection: Projection;
  /** Set for a rental or a replay window. Playback stops at its end. */
  accessWindow?: AccessWindow;
  /** Ask again before this to renew the lease; the address stays the same. */
  expiresAt: Instant;
}

/** Where a video's transcoding stands, for its owner. */
export interface Processing {
  /** `playable` has its first rendition, `complete` all that it will get. */
  status: 'waiting' | 'playable' | 'complete' | 'failed';
  /** From 0 to 1. */
  progress: number;
  /** While it waits for a worker: 1 if it is next. */
  place?: number;
  /** Why it failed or, on a complete video, why it lacks its higher renditions. */
  failure: string | null;
  /** What the file holds that is not played, such as sound in another language. */
  leftOut?: string | null;
  published: boolean;
}
