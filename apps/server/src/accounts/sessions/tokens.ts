import { ACCESS_TOKEN_TTL_S } from '@houselights/contracts/constants';
import { errors, jwtVerify, SignJWT } from 'jose';
import { createHmac, type webcrypto } from 'node:crypto';
import type { Platform } from '../../platform/platform';
import { sameSignature } from '../../platform/secrets';
import type { SessionRow } from './tables';

type Signer = Pick<Platform, 'key' | 'now'>;

const imported = new WeakMap<Buffer, Promise<webcrypto.CryptoKey>>();

/** Given bytes, jose would import them anew for each request. */
function checkingKey(bytes: Buffer): Promise<webcrypto.CryptoKey> {
  const key =
    imported.get(bytes) ??
    crypto.subtle.importKey(
      'raw',
      new Uint8Array(bytes),
      { name: 'HMAC', hash: 'SHA-256' },
      false,
      ['verify'],
    );
  imported.set(bytes, key);
  return key;
}

export function signAccessToken({ key, now }: Signer, session: SessionRow): Promise<string> {
  const issuedAtS = Math.floor(now().getTime() / 1000);
  return new SignJWT({ sid: session.id, gen: session.generation })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(session.userId)
    .setIssuedAt(issuedAtS)
    .setExpirationTime(issuedAtS + ACCESS_TOKEN_TTL_S)
    .sign(key('access token'));
}

/** Null for a token that this site did not sign. */
export async function readAccessToken(
  { key, now }: Signer,
  token: string,
): Promise<{ sessionId: string; generation: number; expired: boolean } | null> {
  try {
    const options = { algorithms: ['HS256'], currentDate: now() };
    const { payload } = await jwtVerify(token, await checkingKey(key('access token')), options);
    return { sessionId: String(payload.sid), generation: Number(payload.gen), expired: false };
  } catch (error) {
    // The signature is checked before the date, so an expired token's claims are still ours.
    return error instanceof errors.JWTExpired
      ? {
          sessionId: String(error.payload.sid),
          generation: Number(error.payload.gen),
          expired: true,
        }
      : null;
  }
}

export interface RefreshClaim {
  id: string;
  generation: number;
}

/** Derived and not random, so that two tabs refreshing at once are both given the same successor. */
export function signRefreshToken({ key }: Signer, { id, generation }: RefreshClaim): string {
  const claim = `${id}.${generation}`;
  return `${claim}.${createHmac('sha256', key('refresh token')).update(claim).digest('base64url')}`;
}

export function readRefreshToken(signer: Signer, token: string): RefreshClaim | null {
  const [id = '', generation] = token.split('.');
  const claim = { id, generation: Number(generation) };
  return sameSignature(token, signRefreshToken(signer, claim)) ? claim : null;
}
