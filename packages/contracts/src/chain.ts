import { t } from './i18n';
import { decimalMark, exactUnits, TOKEN_DECIMALS } from './money';
import { plainNumber } from './numerals';
import type { Balances } from './wallet';

export const CHAIN_ASSETS = ['token', 'bnb'] as const;
export type ChainAsset = (typeof CHAIN_ASSETS)[number];

/** What an external wallet must know to reach the site's token. */
export interface Network {
  chainId: number;
  name: string;
  coinSymbol: string;
  /** For a wallet that does not know the network yet. */
  rpcUrl: string | null;
  tokenAddress: string;
  tokenDecimals: number;
  /** The demo's own chain, which has a faucet. */
  local: boolean;
}

/** Each is in the ledger's base units, as an integer string. */
export interface WithdrawalRule {
  /** Comes out of the amount. */
  fee: string;
  minimum: string;
  /** What the daily limit still allows. */
  leftToday: string;
}

export interface WalletOverview {
  network: Network;
  /** False while the site has no contact with the chain: deposits and withdrawals wait. */
  reachable: boolean;
  balances: Balances;
  rules: Record<ChainAsset, WithdrawalRule>;
}

/** A wallet that has announced itself in this browser. */
export interface BrowserWallet {
  id: string;
  name: string;
  /** A `data:` address. */
  icon: string | null;
}

/** What one press of the demo's faucet sends. */
export const FAUCET_AMOUNTS: Record<ChainAsset, string> = { token: '500', bnb: '0.1' };

/** The ledger's base units in the smallest amount that the chain can move. */
export function chainStep(asset: ChainAsset, tokenDecimals: number): bigint {
  return asset === 'token' ? 10n ** BigInt(TOKEN_DECIMALS - tokenDecimals) : 1n;
}

/** Such as `0x52a0…9f3c`. */
export function shortAddress(address: string): string {
  return `${address.slice(0, 6)}…${address.slice(-4)}`;
}

export type ReadAmount = { units: bigint } | { problem: string };

/** Thousands to some readers, and three decimals to others. */
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** By the language's decimal mark. */
const GROUPED = {
  '.': /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
  ',': /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};

/**
 * An amount of tokens or BNB as typed, to the last of its 18 decimals. A text that one language
 * takes means the same in every other, or is refused there.
 */
export function readAmount(typed: string): ReadAmount {
  const text = plainNumber(typed);
  const mark = decimalMark();
  const group = mark === '.' ? ',' : '.';
  if (TWO_WAYS.test(text) && text.includes(group)) {
    const [thousands, decimal] = [text.replace(group, ''), text.replace(group, mark)];
    return {
      problem: t('{text} could be thousands or a decimal. Write {thousands} or {decimal}.', {
        text,
        thousands,
        decimal,
      }),
    };
  }
  const plain = GROUPED[mark].test(text) ? text.replaceAll(group, '') : text;
  const [, whole, fraction = ''] = /^(\d{0,30})(?:[.,](\d*))?$/.exec(plain) ?? [];
  if (whole === undefined || !/\d/.test(plain))
    return { problem: t('Enter an amount such as {example}.', { example: `12${mark}5` }) };
  if (fraction.length > TOKEN_DECIMALS) {
    return {
      problem: t('An amount has at most {count, plural, one {# decimal} other {# decimals}}.', {
        count: TOKEN_DECIMALS,
      }),
    };
  }
  return { units: BigInt(whole + fraction.padEnd(TOKEN_DECIMALS, '0')) };
}

/** The base units of an amount that has passed its field rule. */
export function amountUnits(typed: string): bigint {
  const amount = readAmount(typed);
  if ('problem' in amount) throw new RangeError(amount.problem);
  return amount.units;
}

/** Base units as a field holds them. Every language reads it back the same, for which `1.234` gains a zero. */
export function amountAsTyped(units: bigint): string {
  const text = exactUnits(units, TOKEN_DECIMALS).replace('.', decimalMark());
  return TWO_WAYS.test(text) ? `${text}0` : text;
}

/** Ledger against chain for one asset, in the ledger's base units as integer strings. */
export interface AssetCover {
  asset: ChainAsset;
  /** What the ledger holds for everyone, the operator included. */
  ledger: string;
  treasury: string;
  /** Still at deposit addresses. */
  unswept: string;
  /** Withdrawals and gas that have left the chain's balances and are not booked yet. */
  inFlight: string;
  /** Below zero when the chain does not cover the ledger. */
  difference: string;
}

export interface Reconciliation {
  /** True when there are no faults. */
  agrees: boolean;
  block: number;
  treasuryAddress: string;
  assets: AssetCover[];
  floatUnits: string;
  gasWei: string;
  openWithdrawals: number;
  /** Sentences about what does not add up. */
  faults: string[];
  /** Sentences about what is running low. */
  warnings: string[];
}

/** Where the use of an external wallet stands. */
export type WalletStep =
  | { step: 'choose'; wallets: BrowserWallet[] }
  | { step: 'missing'; pageUrl: string; depositQr: string | null }
  | { step: 'sign' | 'send'; walletName: string }
  | { step: 'arriving' };
