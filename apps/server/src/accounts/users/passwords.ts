import { hash, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { refuse } from '../../platform/http';
import { createLine } from '../../platform/platform';

/** Hashes run on the threads that also read media, so they get a quarter of those, and half the cores. */
const THREADS = Number(process.env.UV_THREADPOOL_SIZE) || 4;
const hashing = createLine({
  atOnce: Math.max(1, Math.floor(Math.min(THREADS / 4, availableParallelism() / 2))),
  mostWaiting: 1000,
  whenFull: refuse.busy,
});

/** Keyboards differ in how they encode an accented letter. */
const canonical = (password: string): string => password.normalize('NFKC');

/** Argon2id. It takes a while, so call it before opening a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hashing.run(() => hash(canonical(password)));
}

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not tell who has an account. */
export function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  return hashing.run(async () =>
    verify(passwordHash ?? (await (decoy ??= hash(randomUUID()))), canonical(password)),
  );
}
