import formbody from '@fastify/formbody';
import Fastify, { type FastifyInstance, type HTTPMethods } from 'fastify';
import { isDeepStrictEqual } from 'node:util';
import {
  faultIn,
  PARAMS,
  PRICE,
  Refusal,
  sessionFault,
  TRIAL_END,
  type Fields,
} from './stripeParams';

export type Stored = Fields & { id: string };

export interface StripeAccount {
  /** Every session, subscription, invoice, charge and dispute, by id. Tests may change them. */
  objects: Record<string, Stored>;
  add(prefix: string, fields: Fields): Stored;
  /** An object as it stands now: a session expires by the clock. */
  find(id: string): Stored | undefined;
  now(): Date;
  /** While true, every call fails. */
  down: boolean;
  /** Whether Managed Payments is the account's default, as it can be for a new one. */
  managedPayments: boolean;
  /** What can be transferred, in Stripe's units. Payments add to it at once, less their fees. */
  balance: number;
  /** While true, a POST takes effect but its answer is a 500, which its key then replays. */
  losesAnswers: boolean;
}

export type Serve = (
  method: HTTPMethods,
  path: string,
  rules: keyof typeof PARAMS,
  handle: (given: Fields, id: string) => unknown,
) => void;

/** Stripe keeps a key for at least this long, so the stand-in keeps it no longer. */
const KEY_MS = 86_400_000;

const KINDS = [
  'checkout/sessions',
  'subscriptions',
  'invoices',
  'payment_intents',
  'charges',
  'disputes',
  'refunds',
  'transfers',
];

/** The part of Stripe's API that the site calls. It refuses what Stripe would. */
export async function stripeApi(
  account: StripeAccount,
  secretKey: string,
  serveMore: (app: FastifyInstance, serve: Serve) => void,
): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(formbody);
  const answered = new Map<unknown, { request: unknown; answer: unknown; atMs: number }>();
  const where = (field: string, value: unknown): Stored[] =>
    Object.values(account.objects).filter((object) => object[field] === value);
  const existing = (found: Stored | undefined): Stored => {
    if (found) return found;
    throw new Refusal({ code: 'resource_missing', message: 'There is no such object.' }, 404);
  };

  function serve(
    method: HTTPMethods,
    path: string,
    rules: keyof typeof PARAMS,
    handle: (given: Fields, id: string) => unknown,
  ): void {
    app.route<{ Params: { id: string } }>({
      method,
      url: `/v1/${path}`,
      async handler({ headers, query, body, params, url }) {
        if (account.down || headers.authorization !== `Bearer ${secretKey}`)
          throw new Refusal({ message: 'Refused' }, 401);
        const given = { ...(query as Fields), ...(body as Fields) };
        const [key, request] = [headers['idempotency-key'], [url, given]];
        const atMs = account.now().getTime();
        const kept = answered.get(key);
        const first = kept && atMs - kept.atMs < KEY_MS ? kept : undefined;
        if (first && isDeepStrictEqual(first.request, request)) {
          if (first.answer instanceof Refusal) throw first.answer;
          return first.answer;
        }
        if (first)
          throw new Refusal({
            type: 'idempotency_error',
            message: 'That key was used with other parameters.',
          });
        const fault = faultIn(PARAMS[rules], given);
        if (fault) throw new Refusal(fault);
        const answer = handle(given, params.id);
        const lost =
          method === 'POST' &&
          account.losesAnswers &&
          new Refusal({ type: 'api_error', message: 'Something went wrong.' }, 500);
        if (key) answered.set(key, { request, atMs, answer: lost || structuredClone(answer) });
        if (lost) throw lost;
        return answer;
      },
    });
  }
  app.setErrorHandler(async (error, _request, reply) => {
    if (!(error instanceof Refusal)) throw error;
    return reply
      .code(error.status)
      .header('stripe-should-retry', 'false')
      .send({ error: { type: 'invalid_request_error', ...error.fault } });
  });

  for (const kind of KINDS)
    serve('GET', `${kind}/:id`, 'none', (_given, id) => existing(account.find(id)));
  serve('POST', 'checkout/sessions', 'createSession', (asked) => {
    const nowS = Math.floor(account.now().getTime() / 1000);
    const fault = sessionFault(asked, nowS, account.managedPayments);
    if (fault) throw new Refusal(fault);
    const session = account.add('cs', {
      asked,
      status: 'open',
      payment_status: 'unpaid',
      expires_at: Number(asked.expires_at ?? nowS + 86_400),
      metadata: { houselights_order: asked['metadata[houselights_order]'] },
      amount_total: TRIAL_END in asked ? 0 : Number(asked[`${PRICE}[unit_amount]`]),
    });
    return Object.assign(session, { url: `https://cards.example.test/${session.id}` });
  });
  serve('POST', 'checkout/sessions/:id/expire', 'none', (_given, id) => {
    const session = existing(account.find(id));
    if (session.status === 'open') return Object.assign(session, { status: 'expired' });
    throw new Refusal({ message: 'Only an open session can be expired.' });
  });
  serve('GET', 'checkout/sessions', 'listSessions', ({ subscription }) => ({
    data: where('subscription', subscription),
  }));
  serve('GET', 'invoice_payments', 'listInvoicePayments', ({ invoice, status }) => ({
    data: where('paidInvoice', invoice)
      .filter(
        ({ payment_intent }) =>
          status !== 'paid' || account.find(String(payment_intent))?.status === 'succeeded',
      )
      .map(({ payment_intent }) => ({ payment: { payment_intent } })),
  }));
  serve('GET', 'webhook_endpoints', 'listEndpoints', () => ({
    data: where('object', 'webhook_endpoint'),
  }));
  serve('DELETE', 'subscriptions/:id', 'none', (_given, id) =>
    Object.assign(existing(account.find(id)), { status: 'canceled' }),
  );
  serve('GET', 'refunds', 'listRefunds', ({ payment_intent }) => ({
    data: where('payment_intent', payment_intent).filter(({ id }) => id.startsWith('re_')),
  }));
  serve('POST', 'refunds', 'createRefund', (asked) => {
    const { payment_intent } = asked;
    const related = where('payment_intent', payment_intent);
    const charge = existing(related.find(({ id }) => id.startsWith('ch_')));
    if (related.some(({ id, status }) => id.startsWith('dp_') && status !== 'won'))
      throw new Refusal({ code: 'charge_disputed', message: 'The charge is disputed.' });
    if (charge.amount_refunded === charge.amount)
      throw new Refusal({ code: 'charge_already_refunded', message: 'Nothing is left to refund.' });
    const left = Number(charge.amount) - Number(charge.amount_refunded);
    const amount = Number(asked.amount ?? left);
    if (amount > left) throw new Refusal({ param: 'amount', message: 'Less than that is left.' });
    charge.amount_refunded = Number(charge.amount_refunded) + amount;
    account.balance -= amount;
    const metadata = { houselights_refund: asked['metadata[houselights_refund]'] };
    return account.add('re', { payment_intent, amount, metadata });
  });
  serveMore(app, serve);
  return app;
}
