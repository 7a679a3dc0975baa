import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import Stripe from 'stripe';

type Fields = Record<string, unknown>;
type Stored = Fields & { id: string };

const SECRETS = { STRIPE_SECRET_KEY: 'sk_test_standin', STRIPE_WEBHOOK_SECRET: 'whsec_standin' };
const ORDER = 'metadata[houselights_order]';

export interface StripeStandIn {
  env: Record<string, string>;
  /** Every session, subscription, invoice, charge and dispute, by id. Tests may change them. */
  objects: Record<string, Stored>;
  add(prefix: string, fields: Fields): Stored;
  /** Pays the session behind a card page's address. */
  complete(cardUrl: string): { session: Stored; charge: Stored };
  /** Bills one more period of a session's subscription. */
  bill(session: Stored, status: 'paid' | 'open'): { invoice: Stored; charge: Stored };
  /** A webhook request, signed as Stripe signs them. */
  signed(
    type: string,
    object: Stored,
    options?: { secret?: string; timestamp?: number },
  ): { body: string; headers: Record<string, string> };
  /** While true, every call fails. */
  down: boolean;
  close(): Promise<void>;
}

/** The part of Stripe's API that the site calls, on a free local port. */
export async function startStripeStandIn(): Promise<StripeStandIn> {
  const objects: Record<string, Stored> = {};
  const where = (field: string, value: unknown): Stored[] =>
    Object.values(objects).filter((object) => object[field] === value);
  const add = (prefix: string, fields: Fields): Stored => {
    const id = `${prefix}_${Object.keys(objects).length}`;
    return (objects[id] = { id, ...fields });
  };
  const charge = (amount: unknown, paidInvoice?: string): Stored =>
    add('ch', {
      amount,
      amount_refunded: 0,
      paidInvoice,
      payment_intent: `pi_${Object.keys(objects).length}`,
    });

  const app = Fastify({ forceCloseConnections: true });
  await app.register(formbody);
  app.addHook('onRequest', async ({ headers }, reply) => {
    if (standIn.down || headers.authorization !== `Bearer ${SECRETS.STRIPE_SECRET_KEY}`) {
      await reply.code(401).send({ error: { type: 'invalid_request_error', message: 'Refused' } });
    }
  });
  app.post<{ Body: Fields }>('/v1/checkout/sessions', async ({ body: asked, headers }) => {
    const key = headers['idempotency-key'];
    const deferred = 'subscription_data[trial_end]' in asked;
    const session =
      where('key', key)[0] ??
      add('cs', {
        key,
        asked,
        status: 'open',
        payment_status: 'unpaid',
        metadata: { houselights_order: asked[ORDER] },
        amount_total: deferred ? 0 : Number(asked['line_items[0][price_data][unit_amount]']),
      });
    return Object.assign(session, { url: `https://cards.example.test/${session.id}` });
  });
  app.get<{ Querystring: Fields }>('/v1/checkout/sessions', async ({ query }) => ({
    data: where('subscription', query.subscription),
  }));
  app.get<{ Querystring: Fields }>('/v1/invoice_payments', async ({ query }) => ({
    data: where('paidInvoice', query.invoice).map(({ payment_intent }) => ({
      payment: { payment_intent },
    })),
  }));
  app.get('/v1/*', async ({ url }) => objects[String(url.split('/').at(-1))]);
  app.delete<{ Params: { id: string } }>('/v1/subscriptions/:id', async ({ params }) =>
    Object.assign(objects[params.id] ?? {}, { status: 'canceled' }),
  );
  app.post<{ Body: Fields }>('/v1/refunds', async ({ body }, reply) => {
    const paid = where('payment_intent', body.payment_intent).find(({ id }) =>
      id.startsWith('ch_'),
    ) as Stored;
    if (paid.amount_refunded !== paid.amount)
      return Object.assign(paid, { amount_refunded: paid.amount });
    return reply
      .code(400)
      .send({ error: { type: 'invalid_request_error', code: 'charge_already_refunded' } });
  });

  const standIn: StripeStandIn = {
    env: { ...SECRETS, STRIPE_API_URL: await app.listen({ host: '127.0.0.1', port: 0 }) },
    objects,
    add,
    down: false,
    close: () => app.close(),
    complete(cardUrl) {
      const session = objects[String(cardUrl.split('/').at(-1))] as Stored;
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
  return standIn;
}
