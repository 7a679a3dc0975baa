import type { Artwork } from '../../artwork';
import { createItem, type NewItem } from '../../../catalogue/items';
import type { StoredImage } from '../../../platform/images';
import type { Platform } from '../../../platform/platform';
import { starId } from '../content/videos';
import { demoId, type SeedWrite } from '../seed';
import { roundSum } from '@houselights/contracts/charges';
import { hasTokens } from '@houselights/contracts/currency';

/** What the seed steps work with. */
export interface Kit {
  platform: Platform;
  draw(artwork: Artwork): Promise<StoredImage>;
}

/** The demo artist owns the first star's items, and the operator the rest. */
export const byStar = (index: number): Pick<NewItem, 'starId' | 'ownerId'> => ({
  starId: starId(index),
  ownerId: index === 0 ? demoId('user', 'artist') : null,
});

/** What the demo's token is worth. */
export const TOKEN_US_CENTS = 5;

/** The demo's prices are written in US cents or in tokens. This gives them in the site's own money. */
export function inSiteMoney<T extends Pick<NewItem, 'priceCents' | 'priceCoins'>>(item: T): T {
  const { priceCents, priceCoins } = item;
  if (priceCents) return { ...item, priceCents: roundSum(priceCents) };
  return priceCoins && !hasTokens()
    ? { ...item, priceCents: roundSum(priceCoins * TOKEN_US_CENTS), priceCoins: null }
    : item;
}

const AT_ONCE = 3;

/** Makes an item of each entry, a few at a time, and gives the writing that publishes them. */
export async function publishing<T>(
  entries: readonly T[],
  make: (entry: T, index: number) => Promise<NewItem> | NewItem,
): Promise<SeedWrite> {
  const made: NewItem[] = [];
  const waiting = entries.entries();
  const work = async (): Promise<void> => {
    for (const [index, entry] of waiting) made[index] = inSiteMoney(await make(entry, index));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return async (tx) => {
    for (const item of made)
      await createItem(tx, { id: demoId(item.kind, item.title), status: 'published', ...item });
  };
}
