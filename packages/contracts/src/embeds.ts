import type { Instant } from './api';
import type { ProgramState } from './catalogue';
import type { Playback } from './media';

export const EMBED_LOOKS = ['player', 'tickets'] as const;
export type EmbedLook = (typeof EMBED_LOOKS)[number];

export const MAX_EMBED_ORIGINS = 100;

/** What another website frames. */
export const embedPath = (id: string, look: EmbedLook = 'player'): string =>
  look === 'player' ? `/embed/${id}` : `/embed/${id}/${look}`;

/** Where a show's host copies its codes. */
export const embedCodesPath = (showId: string): string => `/event/${showId}/embed`;

/** The window of our own in which a frame's viewer pays or logs in. */
export const unlockPath = (id: string): string => `/embed/${id}/unlock`;

export const oEmbedUrl = (siteUrl: string, pageUrl: string): string =>
  `${siteUrl}/api/oembed?url=${encodeURIComponent(pageUrl)}`;

export const EMBED_SIZES: Record<EmbedLook, { width: number; height: number }> = {
  player: { width: 640, height: 360 },
  tickets: { width: 480, height: 180 },
};

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The HTML to paste into another website. It shrinks to fit a phone. */
export function embedSnippet(
  siteUrl: string,
  { _id, title }: { _id: string; title: string },
  look: EmbedLook,
  { width, height } = EMBED_SIZES[look],
): string {
  const attributes = {
    src: siteUrl + embedPath(_id, look),
    title,
    width,
    height,
    style: 'max-width:100%;border:0',
    ...(look === 'player' && { allow: 'autoplay; fullscreen; picture-in-picture' }),
    loading: 'lazy',
  };
  const written = Object.entries(attributes).map(
    ([name, value]) => `${name}="${escape(`${value}`)}"`,
  );
  return `<iframe ${written.join(' ')}></iframe>`;
}

/** What a framed player may show. `locked` needs a purchase or a login; `waiting` has nothing to play yet. */
export interface EmbedStage {
  status: 'locked' | 'waiting' | 'ready';
  /** Set when it is `ready`. */
  playback: Playback | null;
  /** How a show stands now. Null for a video. */
  show: { state: ProgramState; startsAt: Instant } | null;
}

export interface EmbedSettings {
  /** The websites that may frame an embed. With none, embedding is off. */
  origins: string[];
}
