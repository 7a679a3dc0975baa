import type { ChainAsset } from '@houselights/contracts/chain';
import { and, desc, eq, gt, gte, isNotNull, notExists, or, type SQL } from 'drizzle-orm';
import type { Round } from './round';
import { gasFor, gasPrice, PLAIN_GAS, send, spendable } from './signing';
import { chainAddresses, chainTransfers, type ChainAddress } from './tables';

const PER_ROUND = 10;
const RETRY_FAILED_AFTER_MS = 60 * 60 * 1000;
/** An address gets, or keeps, this many times a sweep's fee, so that a stuck sweep can be outbid. */
const FEE_MARGIN = 2n;
/** BNB is swept once it is this many times the fee. */
const WORTH_FEES = 50n;

/** The fullest deposit addresses that no transfer is using. */
function idleHolders(
  { platform: { db, now } }: Round,
  asset: ChainAsset,
  enough: SQL,
): Promise<ChainAddress[]> {
  const { sender, recipient, state, signedAt } = chainTransfers;
  const { address } = chainAddresses;
  const transfers = (where: SQL | undefined): SQL =>
    notExists(db.select({ sender }).from(chainTransfers).where(where));
  const lately = new Date(now().getTime() - RETRY_FAILED_AFTER_MS);
  return db
    .select()
    .from(chainAddresses)
    .where(
      and(
        isNotNull(chainAddresses.userId),
        gt(chainAddresses[asset], 0n),
        enough,
        transfers(and(eq(state, 'open'), or(eq(sender, address), eq(recipient, address)))),
        transfers(and(eq(sender, address), eq(state, 'failed'), gt(signedAt, lately))),
      ),
    )
    .orderBy(desc(chainAddresses[asset]))
    .limit(PER_ROUND);
}

/** Tokens take two steps where the address has no BNB: gas from the treasury, then the sweep. */
async function sweepTokens(
  round: Round,
  { address, token, bnb }: ChainAddress,
  price: bigint,
): Promise<void> {
  const { treasury } = round.state;
  const payment = { asset: 'token', recipient: treasury, amount: token } as const;
  const gasLimit = await gasFor(round, address, payment);
  if (gasLimit === null) return;
  const fee = gasLimit * price;
  const free = await spendable(round, treasury);
  if (free.gas < fee + PLAIN_GAS * price) return;
  if (bnb >= fee)
    return send(round, { ...payment, purpose: 'sweep', sender: address, gasLimit }, price);
  const amount = FEE_MARGIN * fee - bnb;
  if (free.bnb < amount + PLAIN_GAS * price) return;
  await send(
    round,
    {
      purpose: 'gas',
      asset: 'bnb',
      sender: treasury,
      recipient: address,
      amount,
      gasLimit: PLAIN_GAS,
    },
    price,
  );
}

/** Moves deposits to the treasury. Small ones stay where they are until it is `short` of that asset. */
export async function sweepDeposits(round: Round, short: Set<ChainAsset>): Promise<void> {
  const { settings, state } = round;
  const price = await gasPrice(round);
  if (price > settings.maxGasPriceWei) return;
  const leastTokens = short.has('token') ? 1n : settings.sweepMinimum;
  for (const holder of await idleHolders(round, 'token', gte(chainAddresses.token, leastTokens))) {
    await sweepTokens(round, holder, price);
  }
  const fee = PLAIN_GAS * price;
  const leastBnb = fee * (short.has('bnb') ? FEE_MARGIN + 1n : WORTH_FEES);
  for (const { address, bnb } of await idleHolders(
    round,
    'bnb',
    gte(chainAddresses.bnb, leastBnb),
  )) {
    if ((await spendable(round, address)).gas < fee) return;
    const payment = {
      asset: 'bnb',
      recipient: state.treasury,
      amount: bnb - FEE_MARGIN * fee,
    } as const;
    await send(
      round,
      { ...payment, purpose: 'sweep', sender: address, gasLimit: PLAIN_GAS },
      price,
    );
  }
}
