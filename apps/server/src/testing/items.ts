import { createItem, type NewItem } from '../catalogue/items';
import type { TestSite } from './site';

/** A published item, a free video unless the fields say otherwise. Gives its id. */
export function createTestItem(
  { platform }: TestSite,
  fields: Partial<NewItem> = {},
): Promise<string> {
  const { kind = 'video' } = fields;
  const tomorrow = new Date(platform.now().getTime() + 24 * 3600 * 1000);
  return platform.db.transaction((tx) =>
    createItem(tx, {
      kind,
      title: `A ${kind}`,
      status: 'published',
      urlId: kind === 'star' ? `star-${crypto.randomUUID()}` : null,
      show: { startsAt: tomorrow, timezone: 'UTC' },
      ...fields,
    }),
  );
}
