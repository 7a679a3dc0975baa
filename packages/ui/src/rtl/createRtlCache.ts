import createCache, { type EmotionCache, type Options } from '@emotion/cache';
import rtlPlugin from '@mui/stylis-plugin-rtl';
// @ts-expect-error stylis ships no types.
import { prefixer } from 'stylis';

/** One array for every cache: on a server, Emotion keeps compiled styles under it. */
const stylisPlugins = [prefixer, rtlPlugin];

/**
 * An Emotion cache that mirrors every style, for a language that runs from right to left.
 * Make one, and give it to `HouselightsProvider` as `cache`. On a server, make one for each `renderWithStyles`.
 */
export function createRtlCache(options?: Pick<Options, 'nonce' | 'insertionPoint'>): EmotionCache {
  return createCache({ ...options, key: 'rtl', stylisPlugins });
}
