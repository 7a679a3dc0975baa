/** The stand-in's connected accounts, transfers and balance, and the pages that an artist meets. */
import { siteCurrency } from '@houselights/contracts/currency';
import type { FastifyInstance } from 'fastify';
import type { Serve, Stored, StripeAccount } from './stripeApi';
import { Refusal, type Fields } from './stripeParams';

const LINK_MS = 300_000;
/** A few of the countries in which Stripe opens accounts. */
const COUNTRIES = /AT|AU|BE|CA|CH|DE|DK|ES|FR|GB|IE|IT|JP|NL|NO|PL|PT|SE|US/;

const standing = (
  transfers: string,
  disabled_reason: string | null,
  currently_due: string[] = [],
) => ({
  details_submitted: true,
  payouts_enabled: transfers === 'active',
  capabilities: { transfers },
  requirements: { disabled_reason, currently_due },
});

/** Assign one to an account, as Stripe's checks would. */
export const ACCOUNT_STATES = {
  fresh: {
    ...standing('inactive', 'requirements.past_due', ['external_account']),
    details_submitted: false,
  },
  reviewing: standing('pending', 'requirements.pending_verification'),
  active: standing('active', null),
  restricted: standing('inactive', 'requirements.past_due', ['individual.verification.document']),
  rejected: standing('inactive', 'rejected.other'),
};

/** Changes the balance, and lists that among its transactions. */
export function moveBalance(
  stripe: StripeAccount,
  type: string,
  source: Stored | null,
  amount: number,
  fee = 0,
): Stored {
  stripe.balance += amount - fee;
  return stripe.add('txn', {
    object: 'balance_transaction',
    type,
    amount,
    fee,
    net: amount - fee,
    source: source?.id ?? null,
    currency: siteCurrency().toLowerCase(),
    exchange_rate: null,
    description: null,
    created: Math.floor(stripe.now().getTime() / 1000),
  });
}

export const allOf = ({ objects }: StripeAccount, kind: string): Stored[] =>
  Object.values(objects).filter(({ object }) => object === kind);

function pageOf(all: Stored[], { limit = 10, starting_after }: Fields) {
  const newestFirst = [...all].reverse();
  const from = newestFirst.findIndex(({ id }) => id === starting_after) + 1;
  const until = from + Number(limit);
  return { object: 'list', data: newestFirst.slice(from, until), has_more: until < all.length };
}

function demand(given: Fields, ...params: string[]): void {
  const param = params.find((one) => !(one in given));
  if (param)
    throw new Refusal({ param, code: 'parameter_missing', message: `${param} is missing.` });
}

const page = (title: string, body = ''): string =>
  `<!doctype html><html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`;

function servePages(stripe: StripeAccount, app: FastifyInstance): void {
  type OfLink = { Params: { id: string } };
  app.get<OfLink>('/onboarding/:id', ({ params }, reply) => {
    const link = stripe.objects[params.id];
    if (link?.object !== 'account_link') return reply.code(404).send();
    if (link.visited || Number(link.expires_at) * 1000 <= stripe.now().getTime())
      return reply.redirect(String(link.refresh_url));
    link.visited = true;
    const form = `<form method="post"><button name="state" value="active">Finish onboarding</button>
      <button name="state" value="later">Save for later</button></form>`;
    return reply.type('text/html').send(page('Stripe stand-in: onboarding', form));
  });
  app.post<OfLink & { Body?: Fields }>('/onboarding/:id', ({ params, body }, reply) => {
    const link = stripe.objects[params.id];
    const account = stripe.objects[String(link?.account)];
    if (!link?.visited || !account) return reply.code(404).send();
    if (body?.state === 'active') Object.assign(account, ACCOUNT_STATES.active);
    return reply.redirect(String(link.return_url), 303);
  });
  app.get('/express/:id', (_request, reply) =>
    reply.type('text/html').send(page('Stripe stand-in: dashboard')),
  );
}

export function serveConnect(stripe: StripeAccount, app: FastifyInstance, serve: Serve): void {
  function connected(id: unknown): Stored {
    const found = stripe.objects[String(id)];
    if (found?.object === 'account') return found;
    throw new Refusal({ code: 'account_invalid', message: 'This key has no such account.' }, 403);
  }

  servePages(stripe, app);
  serve('POST', 'accounts', 'createAccount', (asked) => {
    const { country = 'US', email } = asked;
    if (!COUNTRIES.test(String(country)))
      throw new Refusal({ param: 'country', message: `${String(country)} is not supported.` });
    if (
      asked['controller[fees][payer]'] !== 'application' &&
      asked['controller[losses][payments]'] === 'application'
    )
      throw new Refusal({
        param: 'controller',
        message: 'Who bears the losses must pay the fees.',
      });
    return stripe.add('acct', {
      object: 'account',
      asked,
      country,
      email,
      ...ACCOUNT_STATES.fresh,
    });
  });
  serve('GET', 'accounts/:id', 'none', (_given, id) => connected(id));
  serve('POST', 'account_links', 'createAccountLink', (asked) => {
    demand(asked, 'account', 'type', 'return_url', 'refresh_url');
    connected(asked.account);
    const expires_at = Math.floor((stripe.now().getTime() + LINK_MS) / 1000);
    const { id } = stripe.add('link', { ...asked, object: 'account_link', expires_at });
    return { object: 'account_link', expires_at, url: `${app.listeningOrigin}/onboarding/${id}` };
  });
  serve('POST', 'accounts/:id/login_links', 'none', (_given, id) => {
    if (!connected(id).details_submitted)
      throw new Refusal({ message: 'This account has not finished onboarding.' });
    return { object: 'login_link', url: `${app.listeningOrigin}/express/${id}` };
  });
  serve('POST', 'transfers', 'createTransfer', (asked) => {
    demand(asked, 'amount', 'currency', 'destination');
    const { currency, destination } = asked;
    const amount = Number(asked.amount);
    if ((connected(destination).capabilities as Fields).transfers !== 'active')
      throw new Refusal({
        code: 'insufficient_capabilities_for_transfer',
        message: 'The account cannot receive transfers.',
      });
    if (amount > stripe.balance || currency !== siteCurrency().toLowerCase())
      throw new Refusal({ code: 'balance_insufficient', message: 'The balance is too low.' });
    const metadata = { houselights_transfer: asked['metadata[houselights_transfer]'] };
    const made = stripe.add('tr', {
      object: 'transfer',
      amount,
      amount_reversed: 0,
      currency,
      destination,
      metadata,
    });
    moveBalance(stripe, 'transfer', made, -amount);
    return made;
  });
  serve('GET', 'transfers', 'listTransfers', (asked) =>
    pageOf(
      allOf(stripe, 'transfer').filter(({ destination }) => destination === asked.destination),
      asked,
    ),
  );
  serve('GET', 'balance_transactions', 'listBalanceTransactions', (asked) => {
    const since = allOf(stripe, 'balance_transaction').filter(
      ({ created }) => Number(created) >= Number(asked['created[gte]'] ?? 0),
    );
    const expanded = (one: Stored): Stored => ({
      ...one,
      source: stripe.objects[String(one.source)] ?? null,
    });
    return pageOf('expand[0]' in asked ? since.map(expanded) : since, asked);
  });
}
