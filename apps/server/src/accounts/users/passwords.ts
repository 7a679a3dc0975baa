import { hash, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';

/** Keyboards differ in how they encode an accented letter. */
const canonical = (password: string): string => password.normalize('NFKC');

/** Argon2id. It takes a while, so call it before opening a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(canonical(password));
}

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not tell who has an account. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  return verify(
    passwordHash ?? (await (decoy ??= hashPassword(randomUUID()))),
    canonical(password),
  );
}
