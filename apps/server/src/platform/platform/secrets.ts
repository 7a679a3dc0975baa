import { hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from './config';

/** Gives a 32-byte key for one purpose, so that a signature made for one is useless for another. */
export type KeyRing = (purpose: string) => Buffer;

const secretFile = (dataDir: string): string => join(dataDir, 'secret');

/** Sets the secret of a demo that is given no `APP_SECRET`. */
export function keepSecret(dataDir: string, secret: string): void {
  const file = secretFile(dataDir);
  writeFileSync(`${file}.new`, secret, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

export function readSecret({ appSecret, dataDir }: Config): string {
  if (appSecret) return appSecret;
  if (!existsSync(secretFile(dataDir))) keepSecret(dataDir, randomBytes(32).toString('hex'));
  return readFileSync(secretFile(dataDir), 'utf8');
}

export function openKeyRing(config: Config): KeyRing {
  const secret = readSecret(config);
  const keys = new Map<string, Buffer>();
  return (purpose) => {
    const key = keys.get(purpose) ?? Buffer.from(hkdfSync('sha256', secret, '', purpose, 32));
    keys.set(purpose, key);
    return key;
  };
}
