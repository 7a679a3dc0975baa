import type { Image } from '@houselights/contracts/media';

/** A saved picture, as a `jsonb` column holds it. */
export interface StoredImage {
  id: string;
  /** Ascending; the last is the full size. */
  widths: number[];
  width: number;
  height: number;
  color: string;
}

/** What clients that ignore `srcSet` get, share cards among them. */
const FALLBACK_WIDTH = 1280;

export const imageKey = (id: string, width: number): string => `images/${id}/${width}.webp`;

/** A process serves one site, so this is set once instead of being handed to everything that shows a picture. */
let origin = '';

export function serveImagesFrom(mediaUrl: string): void {
  origin = mediaUrl;
}

/** The addresses of a saved picture. */
export function toImage(stored: StoredImage): Image;
export function toImage(stored: StoredImage | null): Image | null;
export function toImage(stored: StoredImage | null): Image | null {
  if (!stored) return null;
  const { id, widths, width, height, color } = stored;
  const urlOf = (at: number): string => `${origin}/media/${imageKey(id, at)}`;
  return {
    url: urlOf(widths.find((at) => at >= FALLBACK_WIDTH) ?? width),
    srcSet: widths.map((at) => `${urlOf(at)} ${at}w`).join(', '),
    width,
    height,
    color,
  };
}
