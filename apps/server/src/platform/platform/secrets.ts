import { hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from './config';

export interface KeyRing {
  /** A 32-byte key for one purpose, so that a signature made for one is useless for another. */
  (purpose: string): Buffer;
  /**
   * That key, then the old secret's if one is named. A secret may be changed because it leaked, so
   * use these only for what is also stored, or gives no access: never for a session or a stream key.
   */
  withOld(purpose: string): Buffer[];
}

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

function keysOf(secret: string): (purpose: string) => Buffer {
  const keys = new Map<string, Buffer>();
  return (purpose) => {
    const key = keys.get(purpose) ?? Buffer.from(hkdfSync('sha256', secret, '', purpose, 32));
    keys.set(purpose, key);
    return key;
  };
}

export function openKeyRing(config: Config): KeyRing {
  const present = keysOf(readSecret(config));
  const all = config.oldAppSecret ? [present, keysOf(config.oldAppSecret)] : [present];
  return Object.assign(present, { withOld: (purpose: string) => all.map((keys) => keys(purpose)) });
}
