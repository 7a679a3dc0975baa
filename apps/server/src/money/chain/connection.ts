import type { Reconciliation } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { parseEther, type JsonRpcProvider } from 'ethers';
import { refuse } from '../../platform/http';
import { accounts, balanceOf } from '../ledger';
import { oneAtATime, StartupError, type Platform } from '../../platform/platform';
import { readState, unbackedTokens } from './books';
import { addressesOf, keysFromMnemonic, keysFromSeed, publicKeyOf, type SigningKeys } from './keys';
import { createLocalChain, type LocalChain } from './localChain';
import { somebodyWaits } from './pace';
import { reconcile } from './reconcile';
import { custodyChange } from './round';
import { openRpc, reasonOf } from './rpc';
import type { ChainSettings } from './settings';
import type { ChainState } from './tables';
import { requireToken } from './token';
import { createRounds } from './worker';

export interface Connection {
  local: LocalChain | undefined;
  depositAddress(keyIndex: number): string;
  /** Whether the books were kept for this process's chain, token and public key. */
  matches(state: ChainState): boolean;
  /** Runs rounds until one finds nothing to write. Throws what a round throws. */
  catchUp(): Promise<void>;
  /** One beat of a worker: it catches up if somebody waits, or the last reading is old. */
  beat(): Promise<void>;
  /** Keeps catching up, through any outage, until closed. */
  work(): Promise<void>;
  /** Has a working process look now rather than at its next poll. */
  wake(): void;
  reconcile(): Promise<Reconciliation>;
  close(): Promise<void>;
}

const DEMO_GAS_WEI = parseEther('10');

function signingKeys(
  { key }: Platform,
  { source, mnemonic }: ChainSettings,
): SigningKeys | undefined {
  // The demo's pretend coins lie at addresses that its first secret made.
  if (source === 'embedded') return keysFromSeed(key.withOld('wallet').at(-1) ?? key('wallet'));
  return mnemonic ? keysFromMnemonic(mnemonic) : undefined;
}

export function connect(platform: Platform, site: Site, settings: ChainSettings): Connection {
  const { db, log, now } = platform;
  const { chainId } = settings;
  const keys = signingKeys(platform, settings);
  const local =
    settings.source === 'embedded' ? createLocalChain(platform, site, chainId) : undefined;
  const publicKey = publicKeyOf(keys, local ? undefined : settings.publicKey);
  const tokenAddress = requireToken(local?.tokenAddress ?? settings.tokenAddress);

  let remote: JsonRpcProvider | undefined;
  const node = async (): Promise<JsonRpcProvider> =>
    local?.connect() ?? (remote ??= openRpc(String(settings.rpcUrl), chainId));
  const runRound = createRounds(local?.save);
  let closed = false;
  let timer: NodeJS.Timeout | undefined;
  let trouble: string | undefined;
  let readAtMs = -Infinity;

  const catchUp = oneAtATime(async () => {
    if (closed) return;
    if (!keys) throw new StartupError('This process cannot sign: a worker needs WALLET_MNEMONIC.');
    while (
      !closed &&
      (await runRound({ platform, settings, keys, tokenAddress, rpc: await node() }))
    );
  });

  /** An outage is logged when it starts and when it ends, not at every reading. */
  async function beat(): Promise<void> {
    const rested = Math.abs(now().getTime() - readAtMs) >= settings.idlePollMs;
    // If the database is down, the round says so.
    if (!rested && !(await somebodyWaits(db, now()).catch(() => true))) return;
    readAtMs = now().getTime();
    const reason = await catchUp().then(() => undefined, reasonOf);
    if (closed) return;
    if (reason && reason !== trouble)
      log.warn({ reason }, 'Deposits and withdrawals are waiting for the chain');
    if (!reason && trouble) log.info('The chain is back');
    trouble = reason;
  }

  async function poll(): Promise<void> {
    await beat();
    if (closed) return;
    clearTimeout(timer);
    timer = setTimeout(() => void poll(), settings.pollMs);
  }

  /** The demo's treasury gets what an operator would send it: gas, and the tokens that the ledger holds. */
  async function fundDemo({ give }: LocalChain, recipient: string): Promise<void> {
    await catchUp();
    const unbacked = await unbackedTokens(db);
    if (unbacked > 0n) await give({ asset: 'token', recipient, amount: unbacked });
    if ((await balanceOf(db, accounts.gas)) < settings.low.gas)
      await give({ asset: 'bnb', recipient, amount: DEMO_GAS_WEI });
    await catchUp();
  }

  const given = { chainId, tokenAddress, publicKey };

  return {
    local,
    matches: (state) => !custodyChange(state, given),
    catchUp,
    beat,
    depositAddress: addressesOf(publicKey),
    async work() {
      const state = await readState(db);
      const change = state && custodyChange(state, given);
      if (change) throw new StartupError(change);
      if (!keys) return;
      if (local) await fundDemo(local, keys.treasury.address);
      timer = setTimeout(() => void poll());
    },
    wake() {
      readAtMs = -Infinity;
      if (timer) void poll();
    },
    async reconcile() {
      try {
        return await reconcile(db, await node(), settings, site.tokenSymbol);
      } catch (error) {
        throw refuse.unavailable(
          t('The chain could not be checked: {reason}', { reason: reasonOf(error) }),
        );
      }
    },
    async close() {
      closed = true;
      clearTimeout(timer);
      remote?.destroy();
      await catchUp();
      await local?.close();
    },
  };
}
