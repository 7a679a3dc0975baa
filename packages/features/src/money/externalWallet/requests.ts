import { amountInWords } from '@houselights/contracts/amounts';
import {
  chainStep,
  type BrowserWallet,
  type ChainAsset,
  type Network,
} from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { call, type SagaGenerator } from 'typed-redux-saga';
import { CallFailed } from '../../runtime/http';
import { service } from '../../runtime/store';
import type { BrowserWallets } from './browserWallets';

/** A wallet's refusal in plain words, which a form shows like a server's. */
export class WalletFailed extends CallFailed {
  constructor(
    message: string,
    readonly code?: number,
  ) {
    super(400, { error: message });
  }
}

/** Some phone wallets answer with an internal error where the others say 4902. */
const UNKNOWN_CHAIN = [4902, -32603];

function explain({ name: walletName }: BrowserWallet, error: unknown): WalletFailed {
  const { code, message } = (error ?? {}) as { code?: number; message?: string };
  const known: Record<number, string> = {
    4001: t('You declined the request in {walletName}. Nothing was done.', { walletName }),
    4100: t('Unlock {walletName} and connect it to this site, then try again.', { walletName }),
    4900: t('There is no connection between {walletName} and the network. Try again in a moment.', {
      walletName,
    }),
    [-32002]: t(
      'A request is already waiting in {walletName}. Open it, answer that one, and try again.',
      { walletName },
    ),
  };
  if (/insufficient funds/i.test(message ?? ''))
    return new WalletFailed(
      t('There is too little BNB in {walletName} for the network fee.', { walletName }),
    );
  const unknown = message
    ? t('That did not work in {walletName}: {reason}', { walletName, reason: message })
    : t('That did not work in {walletName}: it gave no reason.', { walletName });
  return new WalletFailed(known[Number(code)] ?? unknown, code);
}

export function* browserWallets(): SagaGenerator<BrowserWallets> {
  const wallets = yield* service('wallets');
  if (!wallets)
    throw new Error('A feature that uses a wallet must have walletServices as its services.');
  return wallets;
}

function* ask<T = string>(
  wallet: BrowserWallet,
  method: string,
  ...params: unknown[]
): SagaGenerator<T> {
  const wallets = yield* browserWallets();
  try {
    return (yield* call(() => wallets.request(wallet.id, method, params))) as T;
  } catch (error) {
    throw explain(wallet, error);
  }
}

function* encoding(): SagaGenerator<Awaited<ReturnType<BrowserWallets['encoding']>>> {
  const wallets = yield* browserWallets();
  return yield* call(() => wallets.encoding().catch(() => Promise.reject(new CallFailed(0, null))));
}

const hex = (value: number | bigint): string => `0x${value.toString(16)}`;

function* isOn(wallet: BrowserWallet, { chainId }: Network): SagaGenerator<boolean> {
  return Number(yield* ask(wallet, 'eth_chainId')) === chainId;
}

function* switchNetwork(wallet: BrowserWallet, network: Network): SagaGenerator<void> {
  const { name, coinSymbol, rpcUrl } = network;
  const chainId = hex(network.chainId);
  try {
    yield* ask(wallet, 'wallet_switchEthereumChain', { chainId });
  } catch (error) {
    if (!rpcUrl || !(error instanceof WalletFailed) || !UNKNOWN_CHAIN.includes(Number(error.code)))
      throw error;
    const nativeCurrency = { name: coinSymbol, symbol: coinSymbol, decimals: 18 };
    yield* ask(wallet, 'wallet_addEthereumChain', {
      chainId,
      chainName: name,
      nativeCurrency,
      rpcUrls: [rpcUrl],
    });
    // Adding a network does not always switch to it.
    if (!(yield* isOn(wallet, network)))
      yield* ask(wallet, 'wallet_switchEthereumChain', { chainId });
  }
}

/** The wallet's chosen account, with the wallet on the site's network. */
export function* connect(wallet: BrowserWallet, network: Network): SagaGenerator<string> {
  const [account] = yield* ask<string[]>(wallet, 'eth_requestAccounts');
  if (!account) throw explain(wallet, { code: 4100 });
  if (!(yield* isOn(wallet, network))) yield* switchNetwork(wallet, network);
  return account;
}

export function* signMessage(
  wallet: BrowserWallet,
  account: string,
  message: string,
): SagaGenerator<string> {
  return yield* ask(wallet, 'personal_sign', (yield* encoding()).messageBytes(message), account);
}

export interface Transfer {
  asset: ChainAsset;
  /** In the ledger's base units. */
  amount: bigint;
  recipient: string;
}

export function* sendTransfer(
  wallet: BrowserWallet,
  network: Network,
  { asset, amount, recipient }: Transfer,
): SagaGenerator<void> {
  const { tokenAddress, tokenDecimals, name, rpcUrl } = network;
  const symbol = asset === 'bnb' ? 'BNB' : (yield* service('site')).tokenSymbol;
  const step = chainStep(asset, tokenDecimals);
  if (amount % step !== 0n)
    throw new WalletFailed(
      t('{tokenSymbol} has {count, plural, one {# decimal} other {# decimals}} on the chain.', {
        tokenSymbol: symbol,
        count: tokenDecimals,
      }),
    );
  const { balanceCall, transferCall } = yield* encoding();
  const from = yield* connect(wallet, network);
  const elsewhere = t('Switch {walletName} to {network} and try again. Nothing was sent.', {
    walletName: wallet.name,
    network: network.local ? `${name} (${rpcUrl})` : name,
  });
  // The demo's chain shares its id with the public test network; only the token tells them apart.
  if ((yield* ask(wallet, 'eth_getCode', tokenAddress, 'latest')) === '0x')
    throw new WalletFailed(elsewhere);
  const held =
    BigInt(
      yield* asset === 'bnb'
        ? ask(wallet, 'eth_getBalance', from, 'latest')
        : ask(wallet, 'eth_call', { to: tokenAddress, data: balanceCall(from) }, 'latest'),
    ) * step;
  if (held < amount)
    throw new WalletFailed(
      t('There is only {amount} in {walletName}.', {
        amount: amountInWords(asset, held, symbol),
        walletName: wallet.name,
      }),
    );
  // A wallet can change network without a word, so it is asked again at the last moment.
  if (!(yield* isOn(wallet, network))) throw new WalletFailed(elsewhere);
  const payment =
    asset === 'bnb'
      ? { to: recipient, value: hex(amount) }
      : { to: tokenAddress, data: transferCall(recipient, amount / step) };
  yield* ask(wallet, 'eth_sendTransaction', { from, chainId: hex(network.chainId), ...payment });
}
