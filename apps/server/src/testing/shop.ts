import type { PurchasableKind } from '@houselights/contracts/paths';
import type { LightMyRequestResponse } from 'fastify';
import { findItem, type NewItem } from '../catalogue/items';
import { checkoutSweep } from '../money/checkout';
import { createTestItem } from './items';
import { giveTokens } from './money';
import type { TestSite } from './site';
import { createTestUser, type TestUser } from './users';

export interface Goods {
  itemType: PurchasableKind;
  itemId: string;
}

export async function createBuyer(site: TestSite, coins = 1000): Promise<TestUser> {
  const user = await createTestUser(site);
  await giveTokens(site, user, coins);
  return user;
}

/** A video at $5 unless the fields say otherwise: 100 tokens at the demo's price. */
export async function createGoods(site: TestSite, fields: Partial<NewItem> = {}): Promise<Goods> {
  const priceCents = fields.priceCoins ? null : 500;
  const itemId = await createTestItem(site, { access: 'paid', priceCents, ...fields });
  return { itemType: (fields.kind ?? 'video') as PurchasableKind, itemId };
}

export function createShow(
  site: TestSite,
  ticketsLeft: number | null,
  ownerId?: string,
): Promise<Goods> {
  const show = { startsAt: site.platform.now(), timezone: 'UTC', ticketsLeft };
  return createGoods(site, { kind: 'program', ownerId, show });
}

export async function ticketsLeft(
  { platform }: TestSite,
  { itemId }: Goods,
): Promise<number | null | undefined> {
  return (await findItem(platform.db, itemId))?.show?.ticketsLeft;
}

/** Pays with tokens unless the body says otherwise. */
export function pay(
  site: TestSite,
  as: TestUser,
  body: object,
  url = '/api/purchases',
  key?: string,
): Promise<LightMyRequestResponse> {
  const headers = key ? { 'idempotency-key': key } : {};
  return site.call('POST', url, { as, headers, body: { method: 'tokens', ...body } });
}

/** Does what the checkout does each minute, and runs every job that follows. */
export async function sweepCheckout({ platform: { db, jobs } }: TestSite): Promise<void> {
  await db.transaction((tx) => jobs.enqueue(tx, checkoutSweep, {}));
  await jobs.drain();
}
