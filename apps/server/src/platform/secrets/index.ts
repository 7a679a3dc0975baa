/** The forms in which secrets are stored: sealed if they must be read again, digested if not. */
import { compactDecrypt, CompactEncrypt } from 'jose';
import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

export function seal(key: Buffer, text: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(text))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(key);
}

/** Throws for anything that was not sealed with this key. */
export async function unseal(key: Buffer, sealed: string): Promise<string> {
  return Buffer.from((await compactDecrypt(sealed, key)).plaintext).toString();
}

/** Null for anything that none of the keys sealed. */
export function unsealWithAny(keys: Buffer[], sealed: string): Promise<string | null> {
  return Promise.any(keys.map((key) => unseal(key, sealed))).catch(() => null);
}

/** Keyed, so that a copy of the database is not enough to try every six-digit code. */
export function digest(key: Buffer, secret: string): string {
  return createHmac('sha256', key).update(secret).digest('base64url');
}

/** Takes as long wherever the two differ, so that timing gives no part of a signature away. */
export function sameSignature(given: string, wanted: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(wanted)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export const randomToken = (): string => randomBytes(32).toString('hex');

/** Without 0, 1, I, L and O, which people mistake for each other. */
const READABLE = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** A code for a person to copy. */
export function randomCode(length: number, alphabet = READABLE): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}
