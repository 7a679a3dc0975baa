import type { LRUCache } from 'lru-cache';

/** Options for a read that keeps its entry alive. Each renewal replaces a timer, so a crowd makes one a second. */
export const inUse = <V extends object>(
  cache: LRUCache<string, V>,
  key: string,
): { updateAgeOnGet: boolean } => ({
  updateAgeOnGet: cache.getRemainingTTL(key) < cache.ttl - 1000,
});
