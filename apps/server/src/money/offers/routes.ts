import { answers } from '@houselights/contracts/answers';
import { object, string } from 'yup';
import { findVisibleItem } from '../../catalogue/entitlements';
import { idParams, route, type ServerModule } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { adminRoutes } from './adminRoutes';
import { ownerRoutes } from './ownerRoutes';
import { readPostage } from './postage';
import { forSale } from './reading';
import { findOffer, offerNotFound, offersOf } from './records';

/** Generous, since a whole campus may share one address during a presale. */
const PRESALE_TRIES: Limit = { what: 'codes tried', max: 600, windowS: 15 * 60 };

const presaleQuery = object({ presaleCode: string().trim().max(200) });

export function offersModule(platform: Platform, limits: Limits): ServerModule {
  const { db, now } = platform;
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
          if (query.presaleCode) await limits.spend(PRESALE_TRIES, request.ip);
          const item = await findVisibleItem(db, caller, params.id);
          if (item.access !== 'paid') return { data: [] };
          const listed = (await offersOf(db, item)).filter(({ onSale }) => onSale);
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
          if (query.presaleCode) await limits.spend(PRESALE_TRIES, request.ip);
          const found = await findOffer(db, params.id);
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
