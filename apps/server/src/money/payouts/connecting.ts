/** Opening someone's account at the card processor, and keeping up with where it stands. */
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import type { ConnectAccount, ConnectStanding } from '@houselights/contracts/payouts';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { getUser, lockUser } from '../../accounts/users';
import { refuse } from '../../platform/http';
import type { Db } from '../../platform/platform';
import { ProcessorRefusal, type AccountNews, type ConnectGateway } from '../cards';
import type { Payer } from './settings';
import { connectAccounts, type AccountRow } from './tables';
import { tell } from './telling';

/** The processor replays a refusal under its key, so a key serves only this long. */
const KEY_MS = 600_000;
/** No money can be waiting in these, so another may take their place. */
const REPLACEABLE: ConnectStanding[] = ['onboarding', 'gone'];
const STOPPED: ConnectStanding[] = ['restricted', 'rejected', 'gone'];

export const ofUser = (userId: string): SQL => eq(connectAccounts.userId, userId);

export const findAccount = async (db: Db, userId: string): Promise<AccountRow | undefined> =>
  (await db.select().from(connectAccounts).where(ofUser(userId)))[0];

export const toAccount = ({ standing, detailsDue, paused }: AccountRow): ConnectAccount => ({
  standing,
  detailsDue,
  paused,
});

export async function connectAccountsOf(
  db: Db,
  userIds: string[],
): Promise<Map<string, ConnectAccount>> {
  const wanted = inArray(connectAccounts.userId, userIds);
  const rows = await db.select().from(connectAccounts).where(wanted);
  return new Map(rows.map((row) => [row.userId, toAccount(row)]));
}

export function requireConnect({ cards, settings }: Payer): ConnectGateway {
  if (cards && settings.connect) return cards.connect;
  throw refuse.conflict(t('This site does not pay out through Stripe.'));
}

/** For a call that someone is waiting on: the processor's failure becomes a refusal that names it. */
export async function askingStripe<T>({ log }: Payer, asked: Promise<T>): Promise<T> {
  try {
    return await asked;
  } catch (err) {
    log.warn({ err }, 'A call to Stripe Connect failed');
    throw refuse.conflict(
      err instanceof ProcessorRefusal
        ? t('Stripe refused: {reason}', { reason: err.message })
        : t('Stripe cannot be reached. Try again in a moment.'),
    );
  }
}

/** Its owner hears when it begins to take transfers, and when it stops. */
export function noteAccount(
  payer: Payer,
  row: AccountRow,
  news: AccountNews | null,
): Promise<AccountRow> {
  const { userId, accountId } = row;
  const same = and(ofUser(userId), eq(connectAccounts.accountId, accountId));
  return payer.db.transaction(async (tx) => {
    const [before] = await tx.select().from(connectAccounts).where(same).for('update');
    if (!before) return row;
    const changes = { ...news, checkedAt: payer.now() };
    await tx.update(connectAccounts).set(changes).where(same);
    const after = { ...before, ...changes };
    if (after.standing === 'active' && before.standing !== 'active')
      await tell(tx, payer, userId, mails.payoutsReady);
    if (STOPPED.includes(after.standing) && ['active', 'reviewing'].includes(before.standing))
      await tell(tx, payer, userId, mails.payoutsStopped);
    return after;
  });
}

export const refreshAccount = async (payer: Payer, row: AccountRow): Promise<AccountRow> =>
  noteAccount(payer, row, await requireConnect(payer).readAccount(row.accountId));

/** Their account, opened now if need be. Its country is for good, so another country means another account. */
export async function accountFor(
  payer: Payer,
  userId: string,
  asked?: string,
): Promise<AccountRow> {
  const { db, now } = payer;
  const gateway = requireConnect(payer);
  const found = await findAccount(db, userId);
  const old = found && (await askingStripe(payer, refreshAccount(payer, found)));
  const user = await getUser(db, userId);
  const country = asked ?? old?.country ?? user.country;
  if (old && !REPLACEABLE.includes(old.standing)) return old;
  if (old?.standing === 'onboarding' && old.country === country) return old;
  const period = Math.floor(now().getTime() / KEY_MS);
  const key = ['account', userId, country, period, old?.accountId.slice(-12) ?? 'first'].join('-');
  const opening = gateway.openAccount({ key, userId, country, email: user.email });
  const accountId = await askingStripe(payer, opening);
  return db.transaction(async (tx) => {
    await lockUser(tx, userId);
    const current = await findAccount(tx, userId);
    if (current && current.accountId !== old?.accountId) return current;
    const set = { accountId, country, standing: 'onboarding', detailsDue: false } as const;
    const [row] = await tx
      .insert(connectAccounts)
      .values({ ...set, userId, roundAt: now() })
      .onConflictDoUpdate({ target: connectAccounts.userId, set })
      .returning();
    return row as AccountRow;
  });
}
