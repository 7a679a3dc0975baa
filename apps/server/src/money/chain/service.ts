import type { Network, Reconciliation } from '@houselights/contracts/chain';
import { t, unmarked } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { refuse } from '../../platform/http';
import type { Db, Platform } from '../../platform/platform';
import { readState } from './books';
import type { Connection } from './connection';
import type { ChainSettings } from './settings';
import type { ChainState } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** There is something for the chain's worker to do. */
    chainWork: null;
  }
}

/** The chain as the books know it. */
export interface Known {
  state: ChainState;
  network: Network;
  connection: Connection;
}

export interface Chain {
  settings: ChainSettings;
  /** Null on a site with no chain, and until a worker has first reached it. It asks no node. */
  known(): Promise<Known | null>;
  /** Null on a site with no chain. A 503 when the chain cannot be read. Call it outside any transaction. */
  reconcile(): Promise<Reconciliation | null>;
  /** Tells the worker, in whichever process, once `db` has committed. */
  wake(db: Db): Promise<void>;
  /** Starts the demo's chain if there is one, and the worker if this process has the keys. */
  work(): Promise<void>;
  connection(): Promise<Connection>;
  notices: string[];
  close(): Promise<void>;
}

const NETWORKS: Record<number, Pick<Network, 'name' | 'coinSymbol'> & { rpcUrl: string }> = {
  56: { name: 'BNB Smart Chain', coinSymbol: 'BNB', rpcUrl: 'https://bsc-dataseed.bnbchain.org' },
  97: {
    name: 'BNB Smart Chain Testnet',
    coinSymbol: 'tBNB',
    rpcUrl: 'https://bsc-testnet-dataseed.bnbchain.org',
  },
};

export async function openChain(
  platform: Platform,
  site: Site,
  settings: ChainSettings,
): Promise<Chain> {
  const notices = settings.lacksAnvil
    ? ['The demo’s chain has no build for this machine, so deposits and withdrawals are off.']
    : [];
  const { source, chainId } = settings;
  let opened: Promise<Connection> | undefined;
  // ethers takes a while to load, so a process that never touches the chain goes without.
  const connection = (): Promise<Connection> =>
    source === 'none'
      ? Promise.reject(refuse.unavailable(t('This site has no chain.')))
      : (opened ??= import('./connection').then(({ connect }) =>
          connect(platform, site, settings),
        ));
  if (source === 'rpc') await connection();
  if (source === 'rpc' && !settings.mnemonic) {
    notices.push(
      'This process has no WALLET_MNEMONIC: deposits and withdrawals need a worker that has it.',
    );
  }
  const wakeHere = (): void => void opened?.then(({ wake }) => wake());
  platform.fanout.subscribe('chainWork', wakeHere, wakeHere);

  function networkOf({ tokenAddress, tokenDecimals }: ChainState, { local }: Connection): Network {
    const {
      name = t('Chain {chainId}', { chainId }),
      coinSymbol = 'BNB',
      rpcUrl = null,
    } = NETWORKS[chainId] ?? {};
    const demoName = unmarked(t('{siteName} demo chain', { siteName: site.name }));
    const where = local
      ? { name: demoName, rpcUrl: local.url(), local: true }
      : { name, rpcUrl: settings.publicRpcUrl ?? rpcUrl, local: false };
    return { ...where, chainId, coinSymbol, tokenAddress, tokenDecimals };
  }

  return {
    settings,
    notices,
    connection,
    async known() {
      const state = source === 'none' ? undefined : await readState(platform.db);
      if (!state) return null;
      const open = await connection();
      // An address made from the wrong public key would take deposits that nobody can move.
      return open.matches(state)
        ? { state, connection: open, network: networkOf(state, open) }
        : null;
    },
    reconcile: async () => (source === 'none' ? null : (await connection()).reconcile()),
    wake: (db) => platform.fanout.publish(db, 'chainWork', null),
    work: async () => (source === 'none' ? undefined : (await connection()).work()),
    close: async () => (await opened?.catch(() => undefined))?.close(),
  };
}
