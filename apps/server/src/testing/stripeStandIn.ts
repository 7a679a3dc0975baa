import Stripe from 'stripe';
import { stripeApi, type Stored, type StripeAccount } from './stripeApi';
import { allOf, moveBalance, serveConnect } from './stripeConnectApi';
import type { Fields } from './stripeParams';

const SECRETS = { STRIPE_SECRET_KEY: 'sk_test_standin', STRIPE_WEBHOOK_SECRET: 'whsec_standin' };

const feeOn = (amount: number): number => Math.round(amount * 0.029) + 30;

export interface StripeStandIn extends StripeAccount {
  env: Record<string, string>;
  /** Pays the session behind a card page's address. Throws if it is not open. */
  complete(cardUrl: string): { session: Stored; charge: Stored };
  /** Pays it by a bank debit, which is on its way until `end` is called. */
  debit(cardUrl: string): { session: Stored; charge: Stored; end(arrived: boolean): void };
  /** Bills one more period of a session's subscription. */
  bill(session: Stored, status: 'paid' | 'open'): { invoice: Stored; charge: Stored };
  /** Every transfer, oldest first. */
  transfers(): Stored[];
  /** Takes back a part of a transfer, as the operator can in the dashboard. */
  reverse(transfer: Stored, amount: number): void;
  /** A webhook request, signed as Stripe signs them. */
  signed(
    type: string,
    object: Stored,
    options?: { secret?: string; timestamp?: number },
  ): { body: string; headers: Record<string, string> };
  close(): Promise<void>;
}

/** A Stripe account on a free local port, with what its buyers and their banks can do. Give it the site's clock. */
export async function startStripeStandIn(now = (): Date => new Date()): Promise<StripeStandIn> {
  const objects: Record<string, Stored> = {};
  const add = (prefix: string, fields: Fields): Stored => {
    const id = `${prefix}_${Object.keys(objects).length}`;
    return (objects[id] = { id, ...fields });
  };
  const charge = (amount: unknown, paidInvoice?: string): Stored => {
    const made = add('ch', {
      amount,
      amount_refunded: 0,
      paidInvoice,
      payment_intent: add('pi', { status: 'succeeded' }).id,
    });
    if (amount) moveBalance(standIn, 'charge', made, Number(amount), feeOn(Number(amount)));
    return made;
  };

  const standIn: StripeStandIn = {
    env: { ...SECRETS },
    objects,
    add,
    now,
    down: false,
    managedPayments: true,
    balance: 0,
    losesAnswers: false,
    transfers: () => allOf(standIn, 'transfer'),
    reverse(transfer, amount) {
      transfer.amount_reversed = Number(transfer.amount_reversed) + amount;
      moveBalance(standIn, 'transfer_refund', transfer, amount);
    },
    close: () => app.close(),
    find(id) {
      const found = objects[id];
      if (found?.status === 'open' && Number(found.expires_at) * 1000 <= now().getTime())
        found.status = 'expired';
      return found;
    },
    complete(cardUrl) {
      const session = standIn.find(String(cardUrl.split('/').at(-1)));
      if (session?.status !== 'open') throw new Error('This card page takes no payment.');
      const recurring = (session.asked as Fields).mode === 'subscription';
      const invoice = recurring && session.amount_total ? add('in', {}).id : undefined;
      const paid = charge(session.amount_total, invoice);
      const links = recurring
        ? { invoice, subscription: add('sub', { status: 'active' }).id }
        : { payment_intent: paid.payment_intent };
      Object.assign(session, links, {
        status: 'complete',
        payment_status: session.amount_total ? 'paid' : 'no_payment_required',
      });
      return { session, charge: paid };
    },
    debit(cardUrl) {
      const begun = standIn.complete(cardUrl);
      const stand = (status: string): void => {
        Object.assign(objects[String(begun.charge.payment_intent)] as Stored, { status });
        begun.session.payment_status = status === 'succeeded' ? 'paid' : 'unpaid';
      };
      stand('processing');
      return {
        ...begun,
        end: (arrived) => stand(arrived ? 'succeeded' : 'requires_payment_method'),
      };
    },
    bill({ subscription, asked }, status) {
      const given = asked as Fields;
      const amount = Number(given['line_items[0][price_data][unit_amount]']);
      const metadata = {
        houselights_order: given['subscription_data[metadata][houselights_order]'],
      };
      const parent = { subscription_details: { subscription, metadata } };
      const invoice = add('in', {
        status,
        parent,
        amount_paid: amount,
        billing_reason: 'subscription_cycle',
        lines: { data: [] },
      });
      return { invoice, charge: charge(amount, invoice.id) };
    },
    signed(type, object, options) {
      const payload = JSON.stringify({
        id: `evt_${crypto.randomUUID()}`,
        object: 'event',
        type,
        data: { object },
      });
      const signature = Stripe.webhooks.generateTestHeaderString({
        payload,
        secret: SECRETS.STRIPE_WEBHOOK_SECRET,
        ...options,
      });
      return {
        body: payload,
        headers: { 'content-type': 'application/json', 'stripe-signature': signature },
      };
    },
  };
  const app = await stripeApi(standIn, SECRETS.STRIPE_SECRET_KEY, (api, serve) =>
    serveConnect(standIn, api, serve),
  );
  standIn.env.STRIPE_API_URL = await app.listen({ host: '127.0.0.1', port: 0 });
  return standIn;
}
