import type { TransactionKind } from '@houselights/contracts/wallet';
import { accounts, coverRevenue, lockAccounts, move, OPERATOR_FUNDS, transfer } from '../ledger';
import type { Tx } from '../../platform/platform';
import { recordTransaction } from '../statement';
import type { Words } from '../../platform/languages';

export interface Grant {
  userId: string;
  tokenUnits: bigint;
  key: string;
  /** What the user's statement calls it. */
  title: Words;
  kind?: Extract<TransactionKind, 'grant' | 'redeem'>;
  at: Date;
}

/** Gives tokens out of the float, once for each key. A 409 when the float cannot cover them. */
export async function grantTokens(
  tx: Tx,
  { userId, tokenUnits, key, title, kind = 'grant', at }: Grant,
): Promise<void> {
  const legs = move(accounts.float, accounts.user(userId, 'token'), tokenUnits);
  if (!(await transfer(tx, { key, kind, legs, at }))) return;
  await recordTransaction(tx, {
    userId,
    ref: key,
    kind,
    status: 'completed',
    title,
    asset: 'token',
    amount: tokenUnits,
    createdAt: at,
  });
}

/** Fills the float with no chain, until `totalUnits` have been issued over the site's life. */
export async function issueUpTo(tx: Tx, totalUnits: bigint, at: Date): Promise<void> {
  const balances = await lockAccounts(tx, [...OPERATOR_FUNDS, accounts.issued]);
  const missing = totalUnits + (balances.get(accounts.issued.id) ?? 0n);
  if (missing <= 0n) return;
  const legs = move(accounts.issued, accounts.float, missing);
  await transfer(tx, { key: `issue:${crypto.randomUUID()}`, kind: 'issue', legs, at });
  await coverRevenue(tx, at);
}
