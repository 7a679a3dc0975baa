import { categoryName } from '@houselights/contracts/catalogue';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { priceAsTyped, priceInWords } from '@houselights/contracts/schemas/typed';
import type { ItemValues } from '@houselights/contracts/studio';
import { findItem, type ItemRecord } from '../../catalogue/items';
import { mergeEdit } from '../../platform/http';
import type { Db } from '../../platform/platform';

export function valuesOf(item: ItemRecord): ItemValues {
  return {
    title: item.title,
    description: item.description,
    body: item.body ?? '',
    category: item.category ?? '',
    urlId: item.urlId ?? '',
    location: item.location ?? '',
    access: item.access,
    priceIn: item.priceCoins === null || !hasTokens() ? 'price' : 'coins',
    price: item.priceCents === null ? '' : priceAsTyped(item.priceCents),
    coins: String(item.priceCoins ?? ''),
    listed: item.listed,
    is360: item.video?.projection === '360',
    physical: item.physical,
    starId: item.starId ?? '',
    venueId: item.show?.venueId ?? '',
    featuredRank: String(item.featuredRank ?? ''),
  };
}

function termsInWords(values: ItemValues): string {
  if (values.access === 'paid')
    return t('on sale for {price}', { price: priceInWords(values), context: 'is now' });
  return values.access === 'free'
    ? t('open to everyone', { context: 'is now' })
    : t('open to subscribers', { context: 'is now' });
}

/** The editor's form, with what others have changed since it was opened. */
export async function mergeValues(
  db: Db,
  item: ItemRecord,
  { startedFrom, ...sent }: ItemValues & { startedFrom?: Record<string, unknown> },
): Promise<ItemValues> {
  const titleOf = async (id?: string | null): Promise<string> =>
    (id && (await findItem(db, id))?.title) || t('none', { context: 'is now' });
  return mergeEdit(valuesOf(item), sent, startedFrom, {
    together: [{ fields: ['access', 'priceIn', 'price', 'coins'], say: termsInWords }],
    words: {
      ...(item.category && { category: t('“{text}”', { text: categoryName(item.category) }) }),
      starId: await titleOf(item.starId),
      venueId: await titleOf(item.show?.venueId),
    },
  });
}
