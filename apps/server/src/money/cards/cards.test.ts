import { readConfig } from '../../platform/platform';
import { openCards } from '.';

const open = (mode, env) => openCards({ ...readConfig(env), mode });

test('without Stripe, the demo has its sandbox and production takes no cards', async () => {
  expect([(await open('demo', {})).kind, await open('production', {})]).toEqual(['sandbox', null]);
});

test('half of Stripe’s settings, or a live key in the demo, stops the start', async () => {
  const live = { STRIPE_SECRET_KEY: 'sk_live_invented' };
  await expect(open('production', live)).rejects.toThrow('STRIPE_WEBHOOK_SECRET');
  await expect(open('demo', { ...live, STRIPE_WEBHOOK_SECRET: 'whsec_invented' })).rejects.toThrow(
    'no real money',
  );
});
