import { openCards, STRIPE_EVENTS } from '../../money/cards';
import { loadChainCommands } from '../../money/chain';
import { fail, off, ok, warn, type Check } from './finding';

interface Endpoint {
  url: string;
  status: string;
  enabled_events: string[];
}

export const stripe: Check = {
  name: 'Stripe',
  mend: 'Check STRIPE_SECRET_KEY, and that this machine can reach Stripe.',
  async run(config) {
    const cards = await openCards(config);
    if (!cards && !config.tokens)
      return warn('Nothing can be sold until STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET are set.');
    if (cards?.kind !== 'stripe')
      return off('To take real cards, set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.');
    const { STRIPE_API_URL, STRIPE_SECRET_KEY = '' } = config.env;
    const answer = await fetch(
      new URL('/v1/webhook_endpoints?limit=100', STRIPE_API_URL || 'https://api.stripe.com'),
      {
        headers: { authorization: `Bearer ${STRIPE_SECRET_KEY.trim()}` },
      },
    );
    const wanted = `${config.publicUrl}/api/stripe/webhook`;
    if (answer.status === 403)
      return warn(
        `This key may not list webhooks. See in Stripe’s dashboard that ${wanted} is one.`,
      );
    if (!answer.ok) throw new Error(`Stripe answers ${answer.status}`);
    const { data } = (await answer.json()) as { data: Endpoint[] };
    const events = data.find(
      ({ url, status }) => url === wanted && status === 'enabled',
    )?.enabled_events;
    if (!events)
      return fail(
        `Add the webhook ${wanted} in Stripe’s dashboard, and put its secret in STRIPE_WEBHOOK_SECRET.`,
      );
    const missing = events.includes('*')
      ? []
      : STRIPE_EVENTS.filter((event) => !events.includes(event));
    if (missing.length > 0)
      return fail(`Have Stripe’s webhook send these too: ${missing.join(', ')}.`);
    return STRIPE_SECRET_KEY.includes('_test_') && config.mode === 'production'
      ? warn(
          'This is a test key, so pretend cards buy real things. Use a live key before you open.',
        )
      : ok('The key works, and the webhook is set.');
  },
};

export const chain: Check = {
  name: 'chain',
  mend: 'Check CHAIN_RPC_URL and CHAIN_ID.',
  async run(config) {
    if (!config.env.CHAIN_RPC_URL)
      return off('For real deposits and withdrawals, set CHAIN_RPC_URL.');
    const problems = await (await loadChainCommands()).checkChain(config);
    return problems.length > 0
      ? fail(problems.join(' '))
      : ok('The node, the token and the keys agree.');
  },
};

export const price: Check = {
  name: 'price',
  mend: 'Set TOKEN_PRICE_USD or TOKEN_COINGECKO_ID.',
  run: ({ env, mode, currency }) =>
    Promise.resolve(
      mode === 'demo' || env.TOKEN_PRICE_USD || env.TOKEN_COINGECKO_ID
        ? ok('The token has one.')
        : warn(
            `Unless the console gives the token one, nothing priced in ${currency === 'USD' ? 'dollars' : currency} can be bought with it. ${price.mend}`,
          ),
    ),
};
