import { answers } from '@houselights/contracts/answers';
import { SANDBOX_ANSWERS, type SandboxPayment } from '@houselights/contracts/checkout';
import { phrase, t } from '@houselights/contracts/i18n';
import { perOf } from '@houselights/contracts/plans';
import { choice } from '@houselights/contracts/schemas/fields';
import { object } from 'yup';
import { sandboxId, type CardEvent } from '../cards';
import { idParams, refuse, route, type Route } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import { applyCardEvents } from './cardEvents';
import { getOwnOrder } from './orders';
import { recurringOf, returnPath } from './place';
import type { Till } from './services';
import type { OrderRow } from './tables';

const MAX_EVENT_BYTES = 1024 * 1024;

/** What the processor would report had this order's pretend card been charged. */
export const sandboxPaid = ({ id, amount, period, gift }: OrderRow): CardEvent => ({
  type: 'paid',
  orderId: id,
  cents: Number(amount),
  paymentId: amount > 0n ? sandboxId(id) : null,
  subscriptionId: period && !gift ? sandboxId(id) : null,
});

function sandboxRoutes(till: Till): Route[] {
  async function cardOrder(userId: string, id: string): Promise<OrderRow> {
    const order = await getOwnOrder(till.db, userId, id);
    if (order.cardSessionId !== sandboxId(id))
      throw refuse.notFound(t('That card payment was not found.'));
    return order;
  }
  return [
    route({
      method: 'GET',
      url: '/api/dev/sandbox/:id',
      access: 'user',
      summary: 'What the demo’s card page asks for',
      answer: answers.sandboxPayment,
      params: idParams,
      async handler({ caller, params }) {
        const order = await cardOrder(caller.userId, params.id);
        const { id, amount, startsAt } = order;
        const plan = recurringOf(order);
        const cents = plan?.cents ?? Number(amount);
        const data: SandboxPayment = {
          _id: id,
          title: spoken(titleOf(order)),
          cents,
          recurring: plan && perOf(plan.months),
          startsAt: startsAt?.toISOString() ?? null,
        };
        return { data };
      },
    }),
    route({
      method: 'POST',
      url: '/api/dev/sandbox/:id',
      access: 'user',
      summary: 'Pay with the pretend card, decline it, or go back',
      answer: answers.sandboxAnswered,
      note: 'The page to go on to.',
      params: idParams,
      body: object({
        answer: choice(SANDBOX_ANSWERS, () => t('answer must be pay, decline or cancel.')),
      }),
      async handler({ caller, params, body: { answer } }) {
        const order = await cardOrder(caller.userId, params.id);
        const declined: CardEvent = {
          type: 'failed',
          orderId: order.id,
          problem: phrase('The card was declined. Nothing was charged.'),
        };
        const events = { pay: [sandboxPaid(order)], decline: [declined], cancel: [] }[answer];
        // Like Stripe's, a page that has been closed takes no payment.
        if (order.status === 'pending') await applyCardEvents(till, events);
        return { returnTo: returnPath(order, answer === 'cancel') };
      },
    }),
  ];
}

/** How the card processor reports to us: Stripe by webhook, the sandbox from its page. */
export function cardRoutes(till: Till): Route[] {
  const hear = till.cards?.hear;
  if (!hear) return till.cards ? sandboxRoutes(till) : [];
  return [
    route({
      method: 'POST',
      url: '/api/stripe/webhook',
      access: 'public',
      summary: 'Stripe’s events, signed with `Stripe-Signature`',
      answer: answers.received,
      note: 'Sent once the event has been applied. Any other answer makes Stripe send it again.',
      rawBody: { maxBytes: MAX_EVENT_BYTES },
      async handler({ request: { body, headers } }) {
        await applyCardEvents(
          till,
          await hear(body as Buffer, String(headers['stripe-signature'])),
        );
        return { received: true };
      },
    }),
  ];
}
