import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { ELSEWHERE } from '@houselights/contracts/offers';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { getCountry } from '../../accounts/countries';
import { describeAct } from '../../catalogue/audit';
import { editFields, idParams, route, searchQuery, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { addDiscount, editDiscount, endDiscount, pageOfDiscounts, toDiscount } from './discounts';
import { findOffers } from './finding';
import { readPostage } from './postage';
import { checkAmount, discountChange, discountRequest, postageRequest } from './requests';
import { postageRates } from './tables';

const DISCOUNTS = '/api/admin/discounts';
const RATE = {
  url: '/api/admin/postage/:country',
  access: 'admin',
  staff: ['finance'],
  params: object({ country: string().max(100).required() }),
} as const;

const placeOf = (given: string): string => (given === ELSEWHERE ? given : getCountry(given).code);

export function adminRoutes({ db, now }: Platform): Route[] {
  return [
    route({
      method: 'GET',
      url: DISCOUNTS,
      access: 'admin',
      staff: ['finance'],
      summary: 'Discount codes, newest first',
      answer: answers.discountPage,
      query: searchQuery,
      handler: ({ query }) => pageOfDiscounts(db, query, now()),
    }),
    route({
      method: 'POST',
      url: DISCOUNTS,
      access: 'admin',
      staff: ['finance'],
      summary: 'Add a discount code',
      answer: answers.discount,
      status: 201,
      note: 'It takes off a `percent`, or `cents` from an order. It is for every item unless `offerIds` narrows it.',
      body: discountRequest,
      async handler({ body, request }) {
        describeAct(request, { subject: body.code });
        const row = await db.transaction((tx) => addDiscount(tx, body, now()));
        return { data: await toDiscount(db, row, now()) };
      },
    }),
    route({
      method: 'PUT',
      url: `${DISCOUNTS}/:id`,
      access: 'admin',
      staff: ['finance'],
      summary: 'Edit a discount code',
      answer: answers.discount,
      note: 'Fields that are left out stay.',
      params: idParams,
      body: discountChange.shape(editFields),
      async handler({ params, body, request }) {
        const row = await db.transaction((tx) => editDiscount(tx, params.id, body));
        describeAct(request, { subject: row.code });
        return { data: await toDiscount(db, row, now()) };
      },
    }),
    route({
      method: 'DELETE',
      url: `${DISCOUNTS}/:id`,
      access: 'admin',
      staff: ['finance'],
      summary: 'End a discount code',
      answer: answers.done,
      note: 'Orders that have it keep it.',
      params: idParams,
      async handler({ params, request }) {
        const { code } = await db.transaction((tx) => endDiscount(tx, params.id, now()));
        describeAct(request, { subject: code });
        return {};
      },
    }),
    route({
      method: 'GET',
      url: '/api/admin/offers',
      access: 'admin',
      staff: ['finance'],
      summary: 'Offers that a discount code could be for',
      answer: answers.namedOffers,
      query: searchQuery.pick(['search']),
      handler: async ({ caller, query }) => ({ data: await findOffers(db, caller, query.search) }),
    }),
    route({
      method: 'GET',
      url: '/api/admin/postage',
      access: 'admin',
      staff: ['finance'],
      summary: 'The rates of postage',
      answer: answers.postageRates,
      handler: async () => ({ data: await readPostage(db) }),
    }),
    route({
      ...RATE,
      method: 'PUT',
      summary: 'Set a rate of postage',
      answer: answers.done,
      note: 'For a country, or for `elsewhere`. With null `cents`, nothing is sent there.',
      body: postageRequest,
      async handler({ params, body: { cents } }) {
        checkAmount('cents', t('Postage'), cents);
        await db
          .insert(postageRates)
          .values({ country: placeOf(params.country), cents })
          .onConflictDoUpdate({ target: postageRates.country, set: { cents } });
        return {};
      },
    }),
    route({
      ...RATE,
      method: 'DELETE',
      summary: 'Remove a rate of postage',
      answer: answers.done,
      async handler({ params }) {
        await db.delete(postageRates).where(eq(postageRates.country, placeOf(params.country)));
        return {};
      },
    }),
  ];
}
