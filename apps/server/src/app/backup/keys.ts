import { randomBytes, scrypt } from 'node:crypto';
import { readSecret, StartupError, type Config } from '../../platform/platform';
import { seal, unseal } from '../../platform/secrets';

export interface Keys {
  APP_SECRET: string;
  OLD_APP_SECRET?: string;
  WALLET_MNEMONIC?: string;
}

const MIN_PASSPHRASE_LENGTH = 12;
const COST = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 1024 * 1024 };

function keyFrom(passphrase: string, salt: string): Promise<Buffer> {
  return new Promise((done, fail) =>
    scrypt(passphrase.normalize('NFKC'), salt, 32, COST, (error, key) =>
      error ? fail(error) : done(key),
    ),
  );
}

export async function sealKeys(config: Config, passphrase: string): Promise<string> {
  if (passphrase.length < MIN_PASSPHRASE_LENGTH) {
    throw new StartupError(
      `The passphrase guards the site’s keys, so it needs at least ${MIN_PASSPHRASE_LENGTH} characters.`,
    );
  }
  const keys: Keys = {
    APP_SECRET: readSecret(config),
    OLD_APP_SECRET: config.oldAppSecret,
    WALLET_MNEMONIC: config.env.WALLET_MNEMONIC || undefined,
  };
  const salt = randomBytes(16).toString('hex');
  return `${salt}:${await seal(await keyFrom(passphrase, salt), JSON.stringify(keys))}`;
}

export async function unsealKeys(text: string, passphrase: string): Promise<Keys> {
  const [salt = '', sealed = ''] = text.split(':');
  const opened = await unseal(await keyFrom(passphrase, salt), sealed).catch(() => {
    throw new StartupError('That is not the passphrase of this backup.');
  });
  return JSON.parse(opened) as Keys;
}
