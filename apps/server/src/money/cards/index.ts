import { readSettings, setting, StartupError, type Config } from '../../platform/platform';
import type { CardGateway } from './gateway';
import { sandboxGateway } from './sandbox';

export { ProcessorRefusal } from './connect';
export type { AccountNews, CardFee, ConnectGateway, SentTransfer } from './connect';
export type { CardEvent, CardGateway, CardPart } from './gateway';
export { isSandboxId, sandboxId } from './sandbox';
export { STRIPE_EVENTS } from './stripeEvents';

/** Stripe where it is set up, else the sandbox in the demo. Null for a site that takes no cards. */
export async function openCards({ env, mode }: Config): Promise<CardGateway | null> {
  const given = readSettings(env, {
    STRIPE_SECRET_KEY: setting.text(),
    STRIPE_WEBHOOK_SECRET: setting.text(),
    STRIPE_API_URL: setting.address('https', 'http'),
  });
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = given;
  if (!secretKey && !webhookSecret) return mode === 'demo' ? sandboxGateway : null;
  if (!secretKey || !webhookSecret) {
    throw new StartupError('Cards need both STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.');
  }
  if (mode === 'demo' && /^[rs]k_live_/.test(secretKey)) {
    throw new StartupError(
      'The demo takes no real money. Use a Stripe test key, or production mode.',
    );
  }
  const { stripeGateway } = await import('./stripe');
  return stripeGateway({ secretKey, webhookSecret, apiUrl: given.STRIPE_API_URL });
}
