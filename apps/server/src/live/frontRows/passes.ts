/** MediaMTX lets nobody do anything without a pass, which is good for one deed and for a minute. */
import type { Platform } from '../../platform/platform';
import { digest, sameSignature } from '../../platform/secrets';

export interface Deed {
  action: string;
  protocol?: string | null;
  path?: string | null;
}

export interface Pass {
  user: string;
  password: string;
}

export type Signer = Pick<Platform, 'key'>;

const GOOD_FOR_MS = 60_000;

const signed = ({ key }: Signer, { action, protocol, path }: Deed, untilMs: string): string =>
  digest(key('mediamtx'), JSON.stringify([action, protocol || '', path || '', untilMs]));

export function passFor(signer: Signer, deed: Deed): Pass {
  const user = String(Date.now() + GOOD_FOR_MS);
  return { user, password: signed(signer, deed, user) };
}

export const isPassFor = (signer: Signer, deed: Deed, { user, password }: Pass): boolean =>
  Number(user) > Date.now() && sameSignature(password, signed(signer, deed, user));
