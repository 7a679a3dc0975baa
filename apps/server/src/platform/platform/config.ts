import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { readSettings, setting, type Environment } from './settings';
import { StartupError } from './StartupError';

export const ROLES = ['api', 'worker', 'ingest'] as const;
export type Role = (typeof ROLES)[number];

/** The settings that every process needs. A module reads its own from `env`. */
export interface Config {
  env: Environment;
  mode: 'demo' | 'production';
  /** What this process does: answer calls and pages, run jobs, take in broadcasts. */
  roles: Role[];
  host: string;
  port: number;
  /** The address that visitors use, with no trailing slash. */
  publicUrl: string;
  /** What goes before the path of a picture or a segment: a CDN's origin, or nothing. */
  mediaUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  databaseConnections: number;
  /** A worker that is silent for this long counts as dead. */
  workerTimeoutS: number;
  appSecret: string | undefined;
  /** The secret before it was last changed. */
  oldAppSecret: string | undefined;
  /** ISO 4217: what every `cents` counts the minor unit of. */
  currency: string;
  /** False on a cards-only site. */
  tokens: boolean;
  logLevel: string;
  /** Addresses or ranges of the proxies whose forwarding headers are believed. */
  trustedProxies: string[];
}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

const listOf = (text = ''): string[] => text.split(/[\s,]+/).filter(Boolean);

function isAddressRange(text: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  if (!isIP(address)) return ['loopback', 'linklocal', 'uniquelocal'].includes(text);
  return Number(bits ?? 0) <= (isIP(address) === 4 ? 32 : 128);
}

const origin = setting
  .address('https', 'http')
  .test(
    'origin',
    '${path} must have no path',
    (value = '') => !URL.canParse(value) || new URL(value).pathname === '/',
  );

export function readConfig(env: Environment): Config {
  const given = readSettings(env, {
    HOUSELIGHTS_MODE: setting.choice(['demo', 'production'] as const).default('demo'),
    ROLES: setting
      .text()
      .default(ROLES.join())
      .test(
        'roles',
        `A process takes one or more of the roles ${ROLES.join(', ')}`,
        (value) =>
          listOf(value).length > 0 &&
          listOf(value).every((name) => ROLES.some((role) => role === name)),
      ),
    HOST: setting.text().default('127.0.0.1'),
    PORT: setting.integer(1, 65535).default(3000),
    PUBLIC_URL: origin,
    MEDIA_URL: origin,
    DATA_DIR: setting.text().default('.data'),
    DATABASE_URL: setting.address('postgres', 'postgresql'),
    DATABASE_CONNECTIONS: setting.integer(2, 1000).default(10),
    WORKER_TIMEOUT_S: setting.integer(5, 3600).default(30),
    APP_SECRET: setting.text().min(32, '${path} must be at least ${min} characters'),
    OLD_APP_SECRET: setting.text().min(32, '${path} must be at least ${min} characters'),
    SITE_CURRENCY: setting
      .text()
      .uppercase()
      .default('USD')
      .test('currency', '${path} must be a currency’s ISO code, such as USD, EUR or JPY', (value) =>
        Intl.supportedValuesOf('currency').includes(value),
      ),
    TOKENS: setting.choice(['on', 'off'] as const).default('on'),
    LOG_LEVEL: setting.choice(LOG_LEVELS),
    TRUSTED_PROXIES: setting
      .text()
      .test(
        'ranges',
        '${path} must list IP addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal',
        (value) => listOf(value).every(isAddressRange),
      ),
  });
  const mode = given.HOUSELIGHTS_MODE;
  const missing = (['DATABASE_URL', 'APP_SECRET', 'PUBLIC_URL'] as const).filter((n) => !given[n]);
  if (mode === 'production' && missing.length > 0) {
    throw new StartupError(`Production mode needs these settings: ${missing.join(', ')}.`);
  }
  const roles = ROLES.filter((role) => listOf(given.ROLES).includes(role));
  if (roles.length < ROLES.length && !given.DATABASE_URL) {
    throw new StartupError(
      'Separate processes need PostgreSQL. Set DATABASE_URL, or start with no role.',
    );
  }
  return {
    env,
    mode,
    roles,
    host: given.HOST,
    port: given.PORT,
    publicUrl: new URL(given.PUBLIC_URL ?? `http://localhost:${given.PORT}`).origin,
    mediaUrl: given.MEDIA_URL ? new URL(given.MEDIA_URL).origin : '',
    dataDir: resolve(given.DATA_DIR),
    databaseUrl: given.DATABASE_URL,
    databaseConnections: given.DATABASE_CONNECTIONS,
    workerTimeoutS: given.WORKER_TIMEOUT_S,
    appSecret: given.APP_SECRET,
    oldAppSecret: given.OLD_APP_SECRET,
    currency: given.SITE_CURRENCY,
    tokens: given.TOKENS === 'on',
    logLevel: given.LOG_LEVEL ?? (mode === 'demo' ? 'warn' : 'info'),
    trustedProxies: listOf(given.TRUSTED_PROXIES),
  };
}
