import { answers } from '@houselights/contracts/answers';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { object, string } from 'yup';
import { findVisibleItem } from '../../catalogue/entitlements';
import { idParams, route, type ServerModule } from '../../platform/http';
import type { Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { adminRoutes } from './adminRoutes';
import { ownerRoutes } from './ownerRoutes';
import { readPostage } from './postage';
import { forSale } from './reading';
import { findOffer, offerNotFound, offersOf, type OfferRecord } from './records';

/** A page sends its code with each look at the offers, so more may fail than of other attempts. */
const PRESALE_TRIES_PER_ATTEMPT = 6;

const presaleQuery = object({ presaleCode: string().trim().max(200) });

export function offersModule(platform: Platform, limits: Limits): ServerModule {
  const { db, now } = platform;
  /** A code that opens none of the offers counts against the network address. */
  async function tryCode(ip: string, typed: string | undefined, all: OfferRecord[]): Promise<void> {
    if (!typed) return;
    const opens = all.some(({ presaleCode }) => presaleCode === normalizeCode(typed));
    const terms = { times: PRESALE_TRIES_PER_ATTEMPT, failed: () => !opens };
    await limits.guess('presale codes', ip, () => Promise.resolve(), terms);
  }
  return {
    name: 'offers',
    routes: [
      ...ownerRoutes(platform),
      ...adminRoutes(platform),
      route({
        method: 'GET',
        url: '/api/items/:id/offers',
        access: 'optional',
        summary: 'The ways to buy an item',
        answer: answers.saleOffers,
        note: 'Its default offer, then its tiers, then the passes that hold it. Empty for an item with no price. A hidden one needs its `presaleCode`, or a follower.',
        params: idParams,
        query: presaleQuery,
        async handler({ caller, params, query, request }) {
          const item = await findVisibleItem(db, caller, params.id);
          if (item.access !== 'paid') return { data: [] };
          const listed = (await offersOf(db, item)).filter(({ onSale }) => onSale);
          await tryCode(request.ip, query.presaleCode, listed);
          return { data: await forSale(db, listed, { ...query, caller, now: now() }) };
        },
      }),
      route({
        method: 'GET',
        url: '/api/offers/:id',
        access: 'optional',
        summary: 'One offer, such as a pass',
        answer: answers.saleOffer,
        params: idParams,
        query: presaleQuery,
        async handler({ caller, params, query, request }) {
          const found = await findOffer(db, params.id);
          await tryCode(request.ip, query.presaleCode, found ? [found] : []);
          const [data] = found ? await forSale(db, [found], { ...query, caller, now: now() }) : [];
          if (!data || (data.priceCents === null && data.priceCoins === null))
            throw offerNotFound();
          return { data };
        },
      }),
      route({
        method: 'GET',
        url: '/api/postage',
        access: 'public',
        summary: 'What a parcel costs, by country',
        answer: answers.postageRates,
        note: '`elsewhere` stands for every other country, and null `cents` for “not sent there”. Where no rate applies, postage is free.',
        handler: async () => ({ data: await readPostage(db) }),
      }),
    ],
  };
}
