import { eq } from 'drizzle-orm';
import { getAddress, type JsonRpcProvider } from 'ethers';
import { StartupError, type Platform, type Tx } from '../../platform/platform';
import { readState } from './books';
import type { SigningKeys } from './keys';
import { finalBlock, requireChain } from './rpc';
import type { ChainSettings } from './settings';
import { chainAddresses, chainState, type ChainState } from './tables';
import { readDecimals } from './token';

/** What a worker stands on. */
export interface Custody {
  platform: Pick<Platform, 'db' | 'log' | 'now'>;
  settings: ChainSettings;
  keys: SigningKeys;
  rpc: JsonRpcProvider;
  tokenAddress: string;
}

/** One look at the chain, as of one final block. It remembers nothing that the database does not hold. */
export interface Round extends Custody {
  state: ChainState;
  block: number;
  /** A transaction that throws `Overtaken` if another worker has written since this round began. */
  commit(work: (tx: Tx) => Promise<unknown>): Promise<void>;
}

export class Overtaken extends Error {}

const SEEN_EVERY_MS = 15_000;

async function firstContact({
  platform,
  settings,
  keys,
  rpc,
  tokenAddress,
}: Custody): Promise<void> {
  const row = {
    chainId: settings.chainId,
    tokenAddress: getAddress(tokenAddress.toLowerCase()),
    tokenDecimals: await readDecimals(rpc, tokenAddress.toLowerCase()),
    publicKey: keys.publicKey,
    treasury: keys.treasury.address,
    finalBlock: 0,
    seenAt: platform.now(),
  };
  await platform.db.transaction(async (tx) => {
    const added = await tx.insert(chainState).values(row).onConflictDoNothing().returning();
    if (added.length > 0) await tx.insert(chainAddresses).values({ address: row.treasury });
  });
}

/** Says so if the settings name another chain, token or key than the books were kept for. */
export function custodyChange(
  state: ChainState,
  given: Pick<ChainState, 'chainId' | 'tokenAddress' | 'publicKey'>,
): string | null {
  const changed = [
    state.chainId !== given.chainId && `chain ${state.chainId}`,
    state.tokenAddress.toLowerCase() !== given.tokenAddress.toLowerCase() &&
      `the token ${state.tokenAddress}`,
    state.publicKey !== given.publicKey && `the keys of the treasury ${state.treasury}`,
  ].filter(Boolean);
  return changed.length > 0
    ? `This site’s books are kept for ${changed.join(' and ')}. Put those settings back.`
    : null;
}

/** Null when the node is behind what the books already rest on. */
export async function beginRound(custody: Custody): Promise<Round | null> {
  const { platform, settings, keys, rpc, tokenAddress } = custody;
  const { db, now } = platform;
  await requireChain(rpc, settings.chainId);
  const state = await readState(db);
  if (!state) return firstContact(custody).then(() => beginRound(custody));
  const change = custodyChange(state, {
    chainId: settings.chainId,
    tokenAddress,
    publicKey: keys.publicKey,
  });
  if (change) throw new StartupError(change);
  const block = await finalBlock(rpc, settings.confirmations);
  if (block < state.finalBlock) return null;
  if (now().getTime() - state.seenAt.getTime() >= SEEN_EVERY_MS) {
    await db.update(chainState).set({ seenAt: now() });
  }
  return {
    ...custody,
    state,
    block,
    async commit(work) {
      await db.transaction(async (tx) => {
        const ours = await tx
          .update(chainState)
          .set({ version: state.version + 1, finalBlock: block })
          .where(eq(chainState.version, state.version))
          .returning();
        if (ours.length === 0) throw new Overtaken();
        await work(tx);
      });
      state.version += 1;
    },
  };
}
