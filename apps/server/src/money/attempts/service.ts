import { t } from '@houselights/contracts/i18n';
import type { FastifyRequest } from 'fastify';
import { refuse, type Refused } from '../../platform/http';
import { preparedWrite, type Db, type Slots, type Tx } from '../../platform/platform';
import { attempts } from './tables';

export const MAX_KEY_LENGTH = 255;

/** One try at moving money, named by its caller. */
export interface Attempt {
  userId: string;
  key: string;
}

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** It will never be made, so a request for it need wait no longer. */
    attemptClosed: Attempt;
  }
}

/** The key is `inBody` for a call that takes one there, else the header's. */
export function keyOf({ headers }: FastifyRequest, inBody?: string): string | undefined {
  const key = inBody || String(headers['idempotency-key'] ?? '');
  if (key.length > MAX_KEY_LENGTH)
    throw refuse.invalid(
      t('Idempotency-Key takes at most {most} characters.', { most: MAX_KEY_LENGTH }),
    );
  return key || undefined;
}

/** For a call that must not be made without a key. */
export function requireKey(request: FastifyRequest, inBody?: string): string {
  const key = keyOf(request, inBody);
  if (key) return key;
  throw refuse.invalid(
    t(
      'Send an Idempotency-Key header of up to {most} characters, so that a retry cannot move the money twice.',
      { most: MAX_KEY_LENGTH },
    ),
  );
}

const insertAttempt = preparedWrite(attempts, (db, row: Slots<typeof attempts.$inferInsert>) =>
  db
    .insert(attempts)
    .values(row)
    .onConflictDoUpdate({ target: [attempts.userId, attempts.key], set: { key: row.key } })
    .returning({ made: attempts.made }),
);

/** Whichever comes first decides, and waits for a transaction that holds the key to end. */
async function decide(db: Db, attempt: Attempt, made: boolean): Promise<boolean> {
  const [row] = await insertAttempt(db, { ...attempt, made });
  return row?.made === true;
}

export const calledOff = (): Refused =>
  refuse.because('attemptClosed', t('This came too late and was called off. No money has moved.'));

/** Call it first in the transaction that moves the money, so that both commit or neither does. */
export async function markMade(tx: Tx, userId: string, key: string | undefined): Promise<void> {
  if (key && !(await decide(tx, { userId, key }, true))) throw calledOff();
}

/** Whether the attempt was made. If not, it never will be, even if its request is still on its way. */
export const settle = (db: Db, attempt: Attempt): Promise<boolean> => decide(db, attempt, false);
