import { resolve } from 'node:path';
import { readSettings, setting, type Environment } from './settings';
import { StartupError } from './StartupError';

/** The settings that every process needs. A module reads its own from `env`. */
export interface Config {
  env: Environment;
  mode: 'demo' | 'production';
  host: string;
  port: number;
  /** The address that visitors use, with no trailing slash. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  appSecret: string | undefined;
  logLevel: string;
  /** Addresses or ranges of the proxies whose forwarding headers are believed. */
  trustedProxies: string[];
}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

export function readConfig(env: Environment): Config {
  const given = readSettings(env, {
    HOUSELIGHTS_MODE: setting.choice(['demo', 'production'] as const).default('demo'),
    HOST: setting.text().default('127.0.0.1'),
    PORT: setting.integer(1, 65535).default(3000),
    PUBLIC_URL: setting.address('https', 'http'),
    DATA_DIR: setting.text().default('.data'),
    DATABASE_URL: setting.address('postgres', 'postgresql'),
    APP_SECRET: setting.text().min(32, '${path} must be at least ${min} characters'),
    LOG_LEVEL: setting.choice(LOG_LEVELS),
    TRUSTED_PROXIES: setting.text().default(''),
  });
  const mode = given.HOUSELIGHTS_MODE;
  const missing = (['DATABASE_URL', 'APP_SECRET', 'PUBLIC_URL'] as const).filter((n) => !given[n]);
  if (mode === 'production' && missing.length > 0) {
    throw new StartupError(`Production mode needs these settings: ${missing.join(', ')}.`);
  }
  return {
    env,
    mode,
    host: given.HOST,
    port: given.PORT,
    publicUrl: new URL(given.PUBLIC_URL ?? `http://localhost:${given.PORT}`).origin,
    dataDir: resolve(given.DATA_DIR),
    databaseUrl: given.DATABASE_URL,
    appSecret: given.APP_SECRET,
    logLevel: given.LOG_LEVEL ?? (mode === 'demo' ? 'warn' : 'info'),
    trustedProxies: given.TRUSTED_PROXIES.split(/[\s,]+/).filter(Boolean),
  };
}
