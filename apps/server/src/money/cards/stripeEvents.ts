import type Stripe from 'stripe';
import type { CardEvent } from './gateway';

const idOf = (object: string | { id: string } | null | undefined): string | null =>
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

export async function sessionEvents(
  stripe: Stripe,
  sessionId: string,
  paymentFailed = false,
): Promise<CardEvent[]> {
  const session = await stripe.checkout.sessions.retrieve(sessionId);
  const orderId = session.metadata?.[ORDER_FIELD];
  if (!orderId) return [];
  if (session.status === 'expired') {
    return [{ type: 'failed', orderId, problem: 'The card page expired. Nothing was charged.' }];
  }
  if (session.status !== 'complete' || session.payment_status === 'unpaid') {
    return paymentFailed
      ? [{ type: 'failed', orderId, problem: 'The payment did not go through.' }]
      : [];
  }
  const subscriptionId = idOf(session.subscription);
  const paymentId =
    idOf(session.payment_intent) ?? (await paymentOf(stripe, idOf(session.invoice)));
  return [
    { type: 'paid', orderId, cents: session.amount_total ?? 0, paymentId, subscriptionId },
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
    cents: invoice.amount_paid,
    paidThrough: endS ? new Date(endS * 1000) : null,
  };
  return [...began.slice(0, 1), renewed, ...began.slice(1)];
}

async function chargeEvents(stripe: Stripe, chargeId: string): Promise<CardEvent[]> {
  const charge = await stripe.charges.retrieve(chargeId);
  const paymentId = idOf(charge.payment_intent);
  return paymentId ? [{ type: 'returned', paymentId, cents: charge.amount_refunded }] : [];
}

async function disputeEvents(stripe: Stripe, disputeId: string): Promise<CardEvent[]> {
  const dispute = await stripe.disputes.retrieve(disputeId);
  const paymentId = idOf(dispute.payment_intent);
  if (!paymentId) return [];
  const open = !['won', 'lost', 'warning_closed', 'prevented'].includes(dispute.status);
  const alert: CardEvent = { type: 'alert', paymentId, alert: open ? 'disputed' : null };
  if (dispute.status !== 'lost') return [alert];
  const { amount_refunded } = await stripe.charges.retrieve(String(idOf(dispute.charge)));
  return [alert, { type: 'returned', paymentId, cents: amount_refunded + dispute.amount }];
}

/** An event says only which object to look at. Read afresh, it is current and in this SDK's API version. */
export async function eventsOf(stripe: Stripe, event: Stripe.Event): Promise<CardEvent[]> {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
      return sessionEvents(stripe, event.data.object.id);
    case 'checkout.session.async_payment_failed':
      return sessionEvents(stripe, event.data.object.id, true);
    case 'invoice.paid':
    case 'invoice.payment_failed':
      return invoiceEvents(stripe, event.data.object.id);
    case 'customer.subscription.updated':
    case 'customer.subscription.deleted':
      return subscriptionEvents(stripe, event.data.object.id);
    case 'charge.refunded':
      return chargeEvents(stripe, event.data.object.id);
    case 'charge.dispute.created':
    case 'charge.dispute.closed':
      return disputeEvents(stripe, event.data.object.id);
    case 'refund.failed': {
      const paymentId = idOf(event.data.object.payment_intent);
      return paymentId ? [{ type: 'alert', paymentId, alert: 'refundFailed' }] : [];
    }
    default:
      return [];
  }
}
