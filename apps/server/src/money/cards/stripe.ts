import { toCardAmount } from '@houselights/contracts/charges';
import { siteCurrency } from '@houselights/contracts/currency';
import { phrase, t } from '@houselights/contracts/i18n';
import Stripe from 'stripe';
import { refuse } from '../../platform/http';
import type { CardGateway, CardPart, CardRequest } from './gateway';
import { isSandboxId } from './sandbox';
import { stripeConnect } from './stripeConnect';
import { eventsOf, ORDER_FIELD, sessionEvents } from './stripeEvents';
import { stripeLocale } from './stripeLocales';

export interface StripeSettings {
  secretKey: string;
  webhookSecret: string;
  /** In place of Stripe's own. */
  apiUrl: string | undefined;
}

const TIMEOUT_MS = 20_000;
const seconds = (instant: Date): number => Math.floor(instant.getTime() / 1000);

function sessionFor(request: CardRequest): Stripe.Checkout.SessionCreateParams {
  const { orderId, recurring } = request;
  const metadata = { [ORDER_FIELD]: orderId };
  const price = {
    currency: siteCurrency().toLowerCase(),
    unit_amount: toCardAmount(request.cents),
    product_data: { name: request.title },
  };
  const locale = stripeLocale(request.language);
  const common = {
    ...(locale && { locale }),
    metadata,
    // A new account may have it on by default, and then refuses products that have no tax code.
    managed_payments: { enabled: false },
    client_reference_id: orderId,
    customer_email: request.email,
    success_url: request.successUrl,
    cancel_url: request.cancelUrl,
    expires_at: seconds(request.expiresAt),
  };
  if (!recurring) {
    return {
      ...common,
      mode: 'payment',
      line_items: [{ quantity: 1, price_data: price }],
      payment_intent_data: { metadata },
    };
  }
  const every = { interval: 'month', interval_count: recurring.months } as const;
  return {
    ...common,
    mode: 'subscription',
    line_items: [{ quantity: 1, price_data: { ...price, recurring: every } }],
    subscription_data: {
      metadata,
      ...(recurring.startsAt && { trial_end: seconds(recurring.startsAt) }),
    },
  };
}

function addressOf(apiUrl: string): Pick<Stripe.StripeConfig, 'host' | 'port' | 'protocol'> {
  const { hostname, port, protocol } = new URL(apiUrl);
  const plain = protocol === 'http:';
  return { host: hostname, port: port || (plain ? 80 : 443), protocol: plain ? 'http' : 'https' };
}

const PART_FIELD = 'houselights_refund';

/** Stripe may forget an idempotency key after a day, so the refund also carries it, and is looked for first. */
async function refundPart(stripe: Stripe, paymentId: string, part: CardPart): Promise<void> {
  for await (const { metadata } of stripe.refunds.list({ payment_intent: paymentId }))
    if (metadata?.[PART_FIELD] === part.key) return;
  await stripe.refunds.create(
    {
      payment_intent: paymentId,
      amount: toCardAmount(part.cents),
      metadata: { [PART_FIELD]: part.key },
    },
    { idempotencyKey: part.key },
  );
}

export function stripeGateway({ secretKey, webhookSecret, apiUrl }: StripeSettings): CardGateway {
  const stripe = new Stripe(secretKey, {
    telemetry: false,
    timeout: TIMEOUT_MS,
    ...(apiUrl && addressOf(apiUrl)),
  });

  function verified(body: Buffer, signature: string): Stripe.Event {
    try {
      return stripe.webhooks.constructEvent(body, signature, webhookSecret);
    } catch {
      throw refuse.invalid(t('The Stripe-Signature header is missing, wrong or too old.'));
    }
  }

  return {
    kind: 'stripe',
    connect: stripeConnect(stripe),
    async open(request) {
      const { id, url } = await stripe.checkout.sessions.create(sessionFor(request), {
        idempotencyKey: `order-${request.orderId}`,
      });
      if (!url) throw new Error(`Stripe's session ${id} has no page.`);
      return { sessionId: id, url };
    },
    read: async (sessionId) => (isSandboxId(sessionId) ? [] : sessionEvents(stripe, sessionId)),
    async close(sessionId, orderId) {
      if (isSandboxId(sessionId)) return [];
      const { sessions } = stripe.checkout;
      const found = await sessions.retrieve(sessionId).catch((error: { code?: string }) => {
        if (error.code !== 'resource_missing') throw error;
      });
      // As after a change from test keys to live ones. Asking again would never tell more.
      if (!found)
        return [
          {
            type: 'failed',
            orderId,
            problem: phrase('The card processor no longer knows of this payment.'),
          },
        ];
      const { status } =
        found.status === 'open'
          ? // Refused if the buyer has paid just now.
            await sessions.expire(sessionId).catch(() => sessions.retrieve(sessionId))
          : found;
      if (status === 'open') throw new Error(`Stripe's session ${sessionId} is still open.`);
      return status === 'expired' ? [] : sessionEvents(stripe, sessionId);
    },
    async refund(paymentId, part) {
      if (isSandboxId(paymentId)) return;
      // The rest needs no key: Stripe would replay a failure under it, and a second try takes nothing.
      const sent = part
        ? refundPart(stripe, paymentId, part)
        : stripe.refunds.create({ payment_intent: paymentId });
      await sent.catch((error: { code?: string }) => {
        if (error.code !== 'charge_already_refunded') throw error;
      });
    },
    async endSubscription(subscriptionId) {
      if (isSandboxId(subscriptionId)) return;
      const { status } = await stripe.subscriptions.retrieve(subscriptionId);
      if (status !== 'canceled') await stripe.subscriptions.cancel(subscriptionId);
    },
    async hear(body, signature) {
      // Stripe's own errors carry 4xx statuses, which must not be answered as if the webhook were at fault.
      return eventsOf(stripe, verified(body, signature)).catch((cause: unknown) => {
        throw new Error('Stripe could not be read.', { cause });
      });
    },
  };
}
