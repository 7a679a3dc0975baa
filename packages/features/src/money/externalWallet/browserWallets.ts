import type { BrowserWallet } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';

export interface BrowserWallets {
  discover(): Promise<BrowserWallet[]>;
  /** An EIP-1193 request to a wallet that `discover` gave. */
  request(walletId: string, method: string, params: unknown[]): Promise<unknown>;
  /** Loads ethers. */
  encoding(): Promise<typeof import('./encoding')>;
}

declare module '../../runtime/store/services' {
  interface Services {
    wallets?: BrowserWallets;
  }
}

interface Provider {
  request(call: { method: string; params: unknown[] }): Promise<unknown>;
}

interface Announcement {
  info?: { uuid?: string; name?: string; icon?: string };
  provider?: Provider;
}

const ANNOUNCE_MS = 150;

/** Finds wallets by EIP-6963, and falls back on the one that older wallets put in `window.ethereum`. */
function createBrowserWallets(): BrowserWallets {
  const providers = new Map<string, Provider>();
  return {
    async discover() {
      const found = new Map<string, BrowserWallet>();
      const hear = (event: Event): void => {
        const { info, provider } = (event as CustomEvent<Announcement | null>).detail ?? {};
        if (!info?.uuid || !info.name || !provider) return;
        providers.set(info.uuid, provider);
        found.set(info.uuid, {
          id: info.uuid,
          name: info.name,
          icon: info.icon?.startsWith('data:image/') ? info.icon : null,
        });
      };
      window.addEventListener('eip6963:announceProvider', hear);
      window.dispatchEvent(new Event('eip6963:requestProvider'));
      await new Promise((resolve) => setTimeout(resolve, ANNOUNCE_MS));
      window.removeEventListener('eip6963:announceProvider', hear);
      const { ethereum } = window as { ethereum?: Provider };
      if (found.size > 0 || !ethereum) return [...found.values()];
      providers.set('injected', ethereum);
      return [{ id: 'injected', name: t('your wallet'), icon: null }];
    },
    request: async (walletId, method, params) =>
      providers.get(walletId)?.request({ method, params }),
    encoding: () => import('./encoding'),
  };
}

/** The `services` of every feature whose sagas use an external wallet. */
export const walletServices = (): { wallets: BrowserWallets } => ({
  wallets: createBrowserWallets(),
});
