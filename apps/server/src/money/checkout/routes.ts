import { answers } from '@houselights/contracts/answers';
import { PURCHASE_SHELVES } from '@houselights/contracts/checkout';
import { phrase, t } from '@houselights/contracts/i18n';
import { object, string } from 'yup';
import { idField, idParams, pageQuery, refuse, route, type Route } from '../../platform/http';
import { MAX_KEY_LENGTH } from '../attempts';
import { askProcessor } from './cardEvents';
import { giveUp } from './openPayments';
import { getPaidOrOwnOrder, toFollowedOrder } from './orders';
import { pageOfPurchases } from './purchases';
import { listRecipients } from './recipients';
import type { Till } from './services';
import { holdsWithinReach } from './stock';

export function orderRoutes(till: Till): Route[] {
  const { db } = till;
  return [
    route({
      method: 'GET',
      url: '/api/purchases',
      access: 'user',
      summary: 'The caller’s tickets, passes, wardrobe or orders',
      answer: answers.purchasePage,
      note: 'Newest first.',
      query: pageQuery.shape({ shelf: string().oneOf(PURCHASE_SHELVES).default('orders') }),
      handler: ({ caller, query }) =>
        pageOfPurchases(db, caller.userId, query.shelf, query, till.now()),
    }),
    route({
      method: 'GET',
      url: '/api/orders/:id',
      access: 'user',
      summary: 'Where one of the caller’s payments stands',
      answer: answers.order,
      note: 'A pending one is first checked with the card processor.',
      params: idParams,
      async handler({ caller: { userId }, params: { id } }) {
        await askProcessor(till, await getPaidOrOwnOrder(db, userId, id));
        return { data: await toFollowedOrder(db, await getPaidOrOwnOrder(db, userId, id), userId) };
      },
    }),
    route({
      method: 'POST',
      url: '/api/orders/:id/cancel',
      access: 'user',
      summary: 'Give up a card payment, and what it holds',
      answer: answers.order,
      note: 'Failed, unless it had been paid already or its bank debit is `settling`. 503 if the card processor cannot say which.',
      params: idParams,
      async handler({ caller: { userId }, params: { id } }) {
        const left = phrase('You left the card page. Nothing was charged.');
        const order = await giveUp(till, await getPaidOrOwnOrder(db, userId, id), left);
        if (order) return { data: await toFollowedOrder(db, order, userId) };
        throw refuse.because(
          'paymentUnchecked',
          t(
            'We can’t tell right now whether this payment went through. Look again in a few minutes.',
          ),
        );
      },
    }),
    route({
      method: 'GET',
      url: '/api/items/:id/holds',
      access: 'user',
      summary: 'What of an item’s stock looks taken, but the caller can have',
      answer: answers.holds,
      params: idParams,
      handler: async ({ caller, params }) => ({
        data: await holdsWithinReach(db, caller.userId, params.id, till.now()),
      }),
    }),
    route({
      method: 'GET',
      url: '/api/items/:id/line',
      access: 'public',
      summary: 'Where a purchase stands in an item’s line, by its idempotency key',
      answer: answers.placeInLine,
      note: 'From 1. Null when it is not waiting. `POST /api/attempts/settle` leaves the line.',
      params: idParams,
      query: object({ key: string().max(MAX_KEY_LENGTH).required() }),
      handler: async ({ params, query }) => ({
        data: { place: till.waitingLines.placeOf(params.id, query.key) },
      }),
    }),
    route({
      method: 'GET',
      url: '/api/donations/recipients',
      access: 'public',
      summary: 'The charities and stars that take donations',
      answer: answers.donationRecipients,
      note: 'The star named by `with` is always among them.',
      query: object({ with: idField().optional() }),
      handler: async ({ query }) => ({ data: await listRecipients(db, query.with) }),
    }),
  ];
}
