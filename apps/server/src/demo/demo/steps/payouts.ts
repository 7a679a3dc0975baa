import { sandboxId } from '../../../money/cards';
import { accounts, balanceOf } from '../../../money/ledger';
import {
  bookFees,
  bookSent,
  bookTransfer,
  connectAccounts,
  sandboxFees,
  type Payer,
} from '../../../money/payouts';
import { Refused } from '../../../platform/http';
import type { Tx } from '../../../platform/platform';
import { demoId, type SeedStep } from '../seed';

/** The artist has had half of their card earnings, which leaves the rest to try "Transfer now" on. */
async function payArtist(tx: Tx, real: Payer): Promise<void> {
  const payer: Payer = { ...real, db: tx, mailer: { send: () => Promise.resolve() } };
  const userId = demoId('user', 'artist');
  await tx
    .insert(connectAccounts)
    .values({
      userId,
      accountId: sandboxId(userId),
      country: 'US',
      standing: 'active',
      roundAt: payer.now(),
    })
    .onConflictDoNothing();
  const mostCents = Number((await balanceOf(tx, accounts.user(userId, 'cents'))) / 2n);
  try {
    const row = await bookTransfer(tx, payer, userId, { mostCents });
    await bookSent(tx, payer, row, sandboxId(row.id));
  } catch (error) {
    // In a demo that has been played with, there may be nothing to send.
    if (!(error instanceof Refused)) throw error;
  }
}

export function demoPayouts(payer: Payer): SeedStep[] {
  const { cards, settings } = payer;
  if (cards?.kind !== 'sandbox' || !settings.connect) return [];
  const write = async (tx: Tx): Promise<void> => {
    if (settings.fees !== 'off') await bookFees(tx, await sandboxFees(tx));
    await payArtist(tx, payer);
  };
  return [{ name: 'payouts', prepare: () => write }];
}
