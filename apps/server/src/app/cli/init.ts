import { writeFileSync } from 'node:fs';
import { readRelay } from '../../accounts/mail';
import { readConfig, StartupError } from '../../platform/platform';
import { randomToken } from '../../platform/secrets';

export interface InitOptions {
  url?: string;
  database?: string;
  smtp?: string;
  currency?: string;
  cardsOnly?: boolean;
}

const TOKEN_SETTINGS = `
# The token's price in US dollars
TOKEN_PRICE_USD=
# Deposits and withdrawals. \`houselights wallet keys\` makes the keys.
CHAIN_RPC_URL=
CHAIN_ID=
TOKEN_ADDRESS=
WALLET_XPUB=
`;

const template = ({
  url = '',
  database = '',
  smtp = '',
  currency = 'USD',
  cardsOnly = false,
}: InitOptions): string => `# Houselights settings. The environment overrides this file; docs/configuration.md has the rest.
HOUSELIGHTS_MODE=production

# It signs sessions and seals authenticator keys. Keep it private, and the same in every process.
APP_SECRET=${randomToken()}

# The HTTPS address that visitors use, such as https://watch.example.com
PUBLIC_URL=${url}
# An empty PostgreSQL database, such as postgres://user:password@localhost/houselights
DATABASE_URL=${database}
# Accounts are confirmed by mail, such as smtps://user:password@mail.example.com
SMTP_URL=${smtp}
MAIL_FROM=

# The proxy that ends TLS. Without it, all visitors seem to share one address and one rate limit.
TRUSTED_PROXIES=loopback

# Media goes in the data folder unless a bucket is named. Several machines need one.
S3_BUCKET=
S3_REGION=
S3_ENDPOINT=
S3_ACCESS_KEY_ID=
S3_SECRET_ACCESS_KEY=
# A CDN that pulls from PUBLIC_URL
MEDIA_URL=

# What prices are set, charged and booked in. It cannot change after the first card sale.
SITE_CURRENCY=${currency.trim().toUpperCase()}
# Off makes a cards-only site.
TOKENS=${cardsOnly ? 'off' : 'on'}

# Cards. Stripe sends its events to PUBLIC_URL/api/stripe/webhook
STRIPE_SECRET_KEY=
STRIPE_WEBHOOK_SECRET=
${cardsOnly ? '' : TOKEN_SETTINGS}`;

/** Writes a settings file for production, with a fresh secret. Gives what to do next. */
export function init(path: string, options: InitOptions): string {
  const given = { PUBLIC_URL: options.url, DATABASE_URL: options.database, SMTP_URL: options.smtp };
  readConfig({ ...given, SITE_CURRENCY: options.currency });
  readRelay(given);
  if (Object.values(given).some((value = '') => /[\s"']/.test(value))) {
    throw new StartupError(
      'An address cannot hold a space or a quote. Write them as %20, %22 and %27.',
    );
  }
  try {
    writeFileSync(path, template(options), { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EEXIST'
        ? `${path} is there already, and a site cannot do without its secret. Edit it, or move it away first.`
        : `${path} cannot be written: ${message}`,
    );
  }
  const missing = Object.entries(given).flatMap(([name, value]) => (value ? [] : name));
  return [
    `Wrote ${path}. Next:`,
    ...(missing.length > 0 ? [`  fill in ${missing.join(', ')}`] : []),
    '  houselights create-admin --email you@example.com --name your_name',
    '  houselights start',
    '  houselights doctor',
  ].join('\n');
}
