import type { TwoFactorProvider } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { and, eq, inArray, lt } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { digest, randomCode, seal, unsealWithAny } from '../../platform/secrets';
import { updateUser } from '../users';
import { authenticators, backupCodes, codeRequests, type CodeRequest } from './tables';
import { stepOfCode } from './totp';

type Needs = Pick<Platform, 'key' | 'now'>;

const BACKUP_CODES = 10;
const BACKUP_CODE_HALF = 5;

export const codeDigest = ({ key }: Needs, boundTo: string, code: string): string =>
  digest(key('one-time code'), `${boundTo}:${code}`);

const codeDigests = ({ key }: Needs, boundTo: string, code: string): string[] =>
  key.withOld('one-time code').map((one) => digest(one, `${boundTo}:${code}`));

export const authenticatorKey = ({ key }: Needs): Buffer => key('authenticator');

async function stepOf(platform: Needs, sealed: string, code: string): Promise<number | null> {
  const secret = await unsealWithAny(platform.key.withOld('authenticator'), sealed);
  if (secret) return stepOfCode(secret, code, platform.now());
  throw refuse.conflict(
    t(
      'This site cannot check your authenticator, because its own secret has changed. Please contact its operator.',
    ),
  );
}

/** Moves authenticators from the old secret to the present one, so that they outlast its removal. */
export async function resealAuthenticators(db: Db, platform: Needs): Promise<void> {
  const [, ...old] = platform.key.withOld('authenticator');
  if (old.length === 0) return;
  for (const { userId, sealedSecret } of await db.select().from(authenticators)) {
    const secret = await unsealWithAny(old, sealedSecret);
    if (!secret) continue;
    await db
      .update(authenticators)
      .set({ sealedSecret: await seal(authenticatorKey(platform), secret) })
      .where(and(eq(authenticators.userId, userId), eq(authenticators.sealedSecret, sealedSecret)));
  }
}

/** How many authenticators only the old secret opens, and how many neither does. */
export async function countStaleAuthenticators(
  db: Db,
  { key }: Pick<Platform, 'key'>,
): Promise<{ old: number; locked: number }> {
  const counts = { old: 0, locked: 0 };
  for (const { sealedSecret } of await db.select().from(authenticators)) {
    if (await unsealWithAny([key('authenticator')], sealedSecret)) continue;
    counts[(await unsealWithAny(key.withOld('authenticator'), sealedSecret)) ? 'old' : 'locked'] +=
      1;
  }
  return counts;
}

async function spendAuthenticatorCode(tx: Tx, platform: Needs, userId: string, code: string) {
  const own = eq(authenticators.userId, userId);
  const [authenticator] = await tx.select().from(authenticators).where(own);
  const step = authenticator ? await stepOf(platform, authenticator.sealedSecret, code) : null;
  if (step === null) return false;
  const unused = and(own, lt(authenticators.lastStep, step));
  return (
    (await tx.update(authenticators).set({ lastStep: step }).where(unused).returning()).length > 0
  );
}

async function spendBackupCode(tx: Tx, platform: Needs, userId: string, code: string) {
  const match = and(
    eq(backupCodes.userId, userId),
    inArray(backupCodes.digest, codeDigests(platform, userId, code)),
  );
  return (await tx.delete(backupCodes).where(match).returning()).length > 0;
}

/** Whether the code answers the request. If it does, it never will again. */
export async function spendCode(
  tx: Tx,
  platform: Needs,
  { id, userId, subject, provider, sealedSecret, ...request }: CodeRequest,
  code: string,
): Promise<boolean> {
  if (codeDigests(platform, id, code).includes(request.codeDigest ?? '')) return true;
  // Setting up must prove the new factor itself.
  if (subject === 'CONFIG_SETUP') {
    return sealedSecret !== null && (await stepOf(platform, sealedSecret, code)) !== null;
  }
  if (await spendBackupCode(tx, platform, userId, code)) return true;
  return provider === 'AUTHENTICATOR' && spendAuthenticatorCode(tx, platform, userId, code);
}

export async function replaceBackupCodes(
  tx: Tx,
  platform: Needs,
  userId: string,
): Promise<string[]> {
  const halves = Array.from({ length: BACKUP_CODES }, () => [
    randomCode(BACKUP_CODE_HALF),
    randomCode(BACKUP_CODE_HALF),
  ]);
  await tx.delete(backupCodes).where(eq(backupCodes.userId, userId));
  await tx
    .insert(backupCodes)
    .values(
      halves.map((code) => ({ userId, digest: codeDigest(platform, userId, code.join('')) })),
    );
  return halves.map((code) => code.join('-'));
}

export function countBackupCodes(db: Db, userId: string): Promise<number> {
  return db.$count(backupCodes, eq(backupCodes.userId, userId));
}

/** Drops everything that belongs to the present factor, open requests included. */
export async function switchFactor(
  tx: Tx,
  userId: string,
  twoFactorProvider: TwoFactorProvider | null,
): Promise<void> {
  await updateUser(tx, userId, { twoFactorProvider });
  for (const table of [authenticators, backupCodes, codeRequests]) {
    await tx.delete(table).where(eq(table.userId, userId));
  }
}

/** Makes the factor of an answered set-up request the user's own, and gives its backup codes. */
export async function adoptFactor(
  tx: Tx,
  platform: Needs,
  { userId, provider, sealedSecret }: CodeRequest,
  code: string,
): Promise<string[]> {
  await switchFactor(tx, userId, provider);
  if (sealedSecret) {
    const lastStep = (await stepOf(platform, sealedSecret, normalizeCode(code))) ?? 0;
    await tx.insert(authenticators).values({ userId, sealedSecret, lastStep });
  }
  return replaceBackupCodes(tx, platform, userId);
}
