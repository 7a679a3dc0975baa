import { CHAIN_ASSETS, type ChainAsset, type Reconciliation } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { count, eq } from 'drizzle-orm';
import type { JsonRpcProvider } from 'ethers';
import { setTimeout as pause } from 'node:timers/promises';
import { accounts, auditLedger, balanceOf, heldInBooks } from '../ledger';
import type { Db } from '../../platform/platform';
import { amountInWords } from '../statement';
import { leaving, maxFee, openTransfers, readState, total, unbackedTokens } from './books';
import { callEach, finalBlock, requireChain } from './rpc';
import type { ChainSettings } from './settings';
import { describeShortfalls } from './shortfalls';
import { chainAddresses, withdrawals } from './tables';
import { holdingsAt } from './token';

const CATCH_UP = { tries: 5, everyMs: 300 };
const NAMED_ADDRESSES = 10;

const snapshot = (db: Db) =>
  db.transaction(
    async (tx) => ({
      state: await readState(tx),
      holders: await tx.select().from(chainAddresses),
      open: await openTransfers(tx),
      books: { token: await heldInBooks(tx, 'token'), bnb: await heldInBooks(tx, 'bnb') },
      float: await balanceOf(tx, accounts.float),
      gas: await balanceOf(tx, accounts.gas),
      unbacked: await unbackedTokens(tx),
      queued:
        (
          await tx.select({ all: count() }).from(withdrawals).where(eq(withdrawals.state, 'queued'))
        )[0]?.all ?? 0,
    }),
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );

/** The block is chosen first, so the books hold everything that was signed before it and nothing booked after. */
async function sameMoment(db: Db, rpc: JsonRpcProvider, { confirmations }: ChainSettings) {
  for (let tries = 0; tries < CATCH_UP.tries; tries += 1) {
    const block = await finalBlock(rpc, confirmations);
    const { state, ...rest } = await snapshot(db);
    if (!state) throw new Error('no worker has reached it yet');
    const at = Math.max(block, state.finalBlock);
    if (at <= (await rpc.getBlockNumber())) return { ...rest, state, block: at };
    await pause(CATCH_UP.everyMs);
  }
  throw new Error('the node is behind the blocks that the books rest on');
}

/** Checks that the treasury and the deposit addresses cover the ledger. It needs no key, and writes nothing. */
export async function reconcile(
  db: Db,
  rpc: JsonRpcProvider,
  settings: ChainSettings,
  tokenSymbol: string,
): Promise<Reconciliation> {
  await requireChain(rpc, settings.chainId);
  // Before a block is chosen: this reads the whole ledger, and a node keeps a block's state for about a minute.
  const faults = [...(await auditLedger(db)), ...(await describeShortfalls(db, tokenSymbol))];
  const { state, block, holders, open, books, float, gas, unbacked, queued } = await sameMoment(
    db,
    rpc,
    settings,
  );
  const holdings = await holdingsAt(rpc, state, holders, block);
  const usedNonces = new Map(
    await callEach(
      [...new Set(open.map(({ sender }) => sender))],
      async (sender) => [sender, await rpc.getTransactionCount(sender, block)] as const,
    ),
  );
  const mined = open.filter(({ sender, nonce }) => nonce < (usedNonces.get(sender) ?? 0));
  const words = (asset: ChainAsset, amount: bigint): string =>
    amountInWords(asset, amount, tokenSymbol);

  const assets = CHAIN_ASSETS.map((asset) => {
    const heldBy = (users: boolean): bigint =>
      total(
        holdings
          .filter(([{ userId }]) => (userId !== null) === users)
          .map(([, found]) => found[asset]),
      );
    const [treasury, unswept] = [heldBy(false), heldBy(true)];
    const paidOut = mined
      .filter((one) => one.withdrawalId && one.asset === asset)
      .map(({ amount }) => amount);
    const inFlight = total(paidOut) + (asset === 'bnb' ? total(mined.map(maxFee)) : 0n);
    const difference = treasury + unswept + inFlight - books[asset];
    if (difference < 0n)
      faults.push(
        t('The chain holds {amount} less than the ledger.', { amount: words(asset, -difference) }),
      );
    // A deposit that is not credited yet could hide a loss in the total.
    const losses = holdings.flatMap(([holder, found]) => {
      const lost =
        holder[asset] -
        found[asset] -
        leaving(
          mined.filter(({ sender }) => sender === holder.address),
          asset,
        );
      return lost > 0n
        ? t('{amount} left {address} without the site sending it.', {
            amount: words(asset, lost),
            address: holder.address,
          })
        : [];
    });
    faults.push(...losses.slice(0, NAMED_ADDRESSES));
    return {
      asset,
      ledger: String(books[asset]),
      treasury: String(treasury),
      unswept: String(unswept),
      inFlight: String(inFlight),
      difference: String(difference),
    };
  });

  const { treasury } = state;
  const warnings = [
    unbacked > 0n &&
      t(
        '{amount} were issued with no chain, and are not on it yet. Send more to the treasury, {treasury}.',
        { amount: words('token', unbacked), treasury },
      ),
    float < settings.low.float &&
      t('The float is down to {amount}. Send more to the treasury, {treasury}.', {
        amount: words('token', float),
        treasury,
      }),
    gas < settings.low.gas &&
      t(
        'Gas is down to {amount}; without it, withdrawals wait. Send more to the treasury, {treasury}.',
        { amount: words('bnb', gas), treasury },
      ),
  ].filter((warning) => warning !== false);
  return {
    agrees: faults.length === 0,
    block,
    treasuryAddress: state.treasury,
    assets,
    floatUnits: String(float),
    gasWei: String(gas),
    openWithdrawals: queued + open.filter(({ withdrawalId }) => withdrawalId).length,
    faults,
    warnings,
  };
}
