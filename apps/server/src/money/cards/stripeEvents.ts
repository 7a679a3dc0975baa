import { fromCardAmount } from '@houselights/contracts/charges';
import { phrase } from '@houselights/contracts/i18n';
import type Stripe from 'stripe';
import type { CardEvent } from './gateway';

export const idOf = (object: string | { id: string } | null | undefined): string | null =>
  typeof object === 'string' ? object : (object?.id ?? null);

/** Marks what this site made. One Stripe account may serve others too. */
export const ORDER_FIELD = 'houselights_order';

async function paymentOf(stripe: Stripe, invoice: string | null): Promise<string | null> {
  if (!invoice) return null;
  const { data } = await stripe.invoicePayments.list({ invoice, status: 'paid' });
  return idOf(data[0]?.payment.payment_intent);
}

async function subscriptionEvents(
  stripe: Stripe,
  subscriptionId: string | null,
): Promise<CardEvent[]> {
  if (!subscriptionId) return [];
  const { status, cancel_at_period_end, cancel_at } =
    await stripe.subscriptions.retrieve(subscriptionId);
  const over = status === 'canceled' || cancel_at_period_end || Boolean(cancel_at);
  return over ? [{ type: 'subscriptionEnded', subscriptionId }] : [];
}

/** A session looks the same while its debit settles and after the bank has refused it. */
async function debitFailed(stripe: Stripe, session: Stripe.Checkout.Session): Promise<boolean> {
  const invoice = idOf(session.invoice);
  const [billed] = invoice ? (await stripe.invoicePayments.list({ invoice })).data : [];
  const paymentId = idOf(session.payment_intent ?? billed?.payment.payment_intent);
  if (!paymentId) return false;
  const { status } = await stripe.paymentIntents.retrieve(paymentId);
  return status === 'requires_payment_method' || status === 'canceled';
}

export async function sessionEvents(
  stripe: Stripe,
  sessionId: string,
  paymentFailed = false,
): Promise<CardEvent[]> {
  const session = await stripe.checkout.sessions.retrieve(sessionId);
  const orderId = session.metadata?.[ORDER_FIELD];
  if (!orderId) return [];
  if (session.status === 'expired') {
    return [
      { type: 'failed', orderId, problem: phrase('The card page expired. Nothing was charged.') },
    ];
  }
  if (session.status !== 'complete') return [];
  const subscriptionId = idOf(session.subscription);
  if (session.payment_status === 'unpaid') {
    return paymentFailed || (await debitFailed(stripe, session))
      ? [
          {
            type: 'failed',
            orderId,
            subscriptionId,
            problem: phrase('The payment did not go through.'),
          },
        ]
      : [{ type: 'settling', orderId }];
  }
  const paymentId =
    idOf(session.payment_intent) ?? (await paymentOf(stripe, idOf(session.invoice)));
  return [
    {
      type: 'paid',
      orderId,
      cents: fromCardAmount(session.amount_total ?? 0),
      paymentId,
      subscriptionId,
    },
    ...(await subscriptionEvents(stripe, subscriptionId)),
  ];
}

async function invoiceEvents(stripe: Stripe, invoiceId: string): Promise<CardEvent[]> {
  const invoice = await stripe.invoices.retrieve(invoiceId);
  const details = invoice.parent?.subscription_details;
  const [subscriptionId, orderId] = [idOf(details?.subscription), details?.metadata?.[ORDER_FIELD]];
  // The first invoice is the checkout's own payment.
  if (!subscriptionId || !orderId || invoice.billing_reason === 'subscription_create') return [];
  // The checkout that began the subscription comes first, in case its own event is late.
  const [session] = (await stripe.checkout.sessions.list({ subscription: subscriptionId })).data;
  const began = session ? await sessionEvents(stripe, session.id) : [];
  if (invoice.status !== 'paid') return [...began, { type: 'renewalFailed', subscriptionId }];
  const endS = invoice.lines.data[0]?.period.end;
  const renewed: CardEvent = {
    type: 'renewed',
    orderId,
    subscriptionId,
    invoiceId,
    paymentId: await paymentOf(stripe, invoiceId),
    cents: fromCardAmount(invoice.amount_paid),
    paidThrough: endS ? new Date(endS * 1000) : null,
  };
  return [...began.slice(0, 1), renewed, ...began.slice(1)];
}

async function chargeEvents(stripe: Stripe, chargeId: string): Promise<CardEvent[]> {
  const charge = await stripe.charges.retrieve(chargeId);
  const paymentId = idOf(charge.payment_intent);
  return paymentId
    ? [{ type: 'returned', paymentId, cents: fromCardAmount(charge.amount_refunded) }]
    : [];
}

async function disputeEvents(stripe: Stripe, disputeId: string): Promise<CardEvent[]> {
  const dispute = await stripe.disputes.retrieve(disputeId);
  const paymentId = idOf(dispute.payment_intent);
  if (!paymentId) return [];
  const open = !['won', 'lost', 'warning_closed', 'prevented'].includes(dispute.status);
  const alert: CardEvent = { type: 'alert', paymentId, alert: open ? 'disputed' : null };
  if (dispute.status !== 'lost' && dispute.status !== 'won') return [alert];
  const { amount_refunded } = await stripe.charges.retrieve(String(idOf(dispute.charge)));
  if (dispute.status === 'won')
    return [alert, { type: 'disputeWon', paymentId, cents: fromCardAmount(amount_refunded) }];
  return [
    alert,
    { type: 'returned', paymentId, cents: fromCardAmount(amount_refunded + dispute.amount) },
  ];
}

async function failedRefundEvents(stripe: Stripe, refundId: string): Promise<CardEvent[]> {
  const paymentId = idOf((await stripe.refunds.retrieve(refundId)).payment_intent);
  return paymentId ? [{ type: 'alert', paymentId, alert: 'refundFailed' }] : [];
}

type Reader = (stripe: Stripe, objectId: string) => Promise<CardEvent[]>;

const READERS: Partial<Record<Stripe.Event['type'], Reader>> = {
  'checkout.session.completed': sessionEvents,
  'checkout.session.async_payment_succeeded': sessionEvents,
  'checkout.session.async_payment_failed': (stripe, id) => sessionEvents(stripe, id, true),
  'checkout.session.expired': sessionEvents,
  'invoice.paid': invoiceEvents,
  'invoice.payment_failed': invoiceEvents,
  'customer.subscription.updated': subscriptionEvents,
  'customer.subscription.deleted': subscriptionEvents,
  'charge.refunded': chargeEvents,
  'refund.failed': failedRefundEvents,
  'charge.dispute.created': disputeEvents,
  'charge.dispute.updated': disputeEvents,
  'charge.dispute.closed': disputeEvents,
  'charge.dispute.funds_reinstated': disputeEvents,
};

/** What the webhook must send. */
export const STRIPE_EVENTS = Object.keys(READERS);

/** An event says only which object to look at. Read afresh, it is current and in this SDK's API version. */
export async function eventsOf(stripe: Stripe, { type, data }: Stripe.Event): Promise<CardEvent[]> {
  return READERS[type]?.(stripe, (data.object as { id: string }).id) ?? [];
}
