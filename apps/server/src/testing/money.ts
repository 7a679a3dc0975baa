import { wholeTokens } from '@houselights/contracts/money';
import { accounts, move, transfer } from '../money/ledger';
import type { TestSite } from './site';

/** Puts newly issued whole tokens in a user's wallet, or in the operator's float. */
export async function giveTokens(
  { platform }: TestSite,
  to: { id: string } | 'float',
  coins: number,
): Promise<void> {
  const account = to === 'float' ? accounts.float : accounts.user(to.id, 'token');
  const legs = move(accounts.issued, account, wholeTokens(coins));
  await platform.db.transaction((tx) =>
    transfer(tx, { key: crypto.randomUUID(), kind: 'issue', legs, at: platform.now() }),
  );
}
