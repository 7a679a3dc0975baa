import type { ChainAsset } from '@houselights/contracts/chain';
import { eq } from 'drizzle-orm';
import { endWithdrawal } from './progress';
import type { Round } from './round';
import { gasFor, gasPrice, send, spendable } from './signing';
import { withdrawals, type Withdrawal } from './tables';

export const GIVE_UP_AFTER_MS = 24 * 60 * 60 * 1000;
const PER_ROUND = 20;
const CONSIDERED_PER_ROUND = 500;

type Outcome = 'sent' | 'refused' | 'treasuryShort' | 'gasShort';

async function pay(
  round: Round,
  { id, asset, address, amount, fee }: Withdrawal,
  price: bigint,
): Promise<Outcome> {
  const sender = round.state.treasury;
  const payment = { asset, recipient: address, amount: amount - fee };
  const free = await spendable(round, sender);
  if (free[asset] < payment.amount) return 'treasuryShort';
  if (free.gas <= 0n || price > round.settings.maxGasPriceWei) return 'gasShort';
  const gasLimit = await gasFor(round, sender, payment);
  if (gasLimit === null) return 'refused';
  const cost = gasLimit * price;
  if (free.gas < cost) return 'gasShort';
  if (free.bnb < cost + (asset === 'bnb' ? payment.amount : 0n)) return 'treasuryShort';
  await send(
    round,
    { ...payment, purpose: 'withdrawal', withdrawalId: id, sender, gasLimit },
    price,
  );
  return 'sent';
}

/** Sends the queued withdrawals, oldest first. Gives the assets of which the treasury has too little. */
export async function payWithdrawals(round: Round): Promise<Set<ChainAsset>> {
  const { db, now } = round.platform;
  const short = new Set<ChainAsset>();
  const queued = await db
    .select()
    .from(withdrawals)
    .where(eq(withdrawals.state, 'queued'))
    .orderBy(withdrawals.createdAt)
    .limit(CONSIDERED_PER_ROUND);
  let price: bigint | undefined;
  let sent = 0;
  for (const withdrawal of queued) {
    const outcome = await pay(round, withdrawal, (price ??= await gasPrice(round)));
    if (outcome === 'sent') {
      if (++sent === PER_ROUND) break;
    } else if (
      outcome === 'refused' ||
      now().getTime() - withdrawal.createdAt.getTime() >= GIVE_UP_AFTER_MS
    ) {
      // Nothing was ever signed for it, so it cannot also be paid.
      await round.commit((tx) =>
        endWithdrawal(tx, withdrawal.id, { sent: false, txHash: null, at: now() }),
      );
    } else if (outcome === 'treasuryShort') {
      short.add(withdrawal.asset);
    }
  }
  return short;
}
