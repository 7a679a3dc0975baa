import { minorDigits, siteCurrency } from './currency';
import { BNB_DECIMALS, exactUnits, formatAllUnits, formatCents, TOKEN_DECIMALS } from './money';
import type { Asset } from './wallet';

const decimalsOf = (asset: Asset): number =>
  ({ token: TOKEN_DECIMALS, bnb: BNB_DECIMALS, cents: minorDigits() })[asset];

/** For programs and spreadsheets: the same in every language. */
export const decimalAmount = (asset: Asset, amount: bigint | string): string =>
  exactUnits(amount, decimalsOf(asset));

/** Money with all of its currency's places, as a ledger sheet has it: `17.00`. */
export function ledgerAmount(cents: bigint | string, digits = minorDigits()): string {
  const [whole = '', fraction = ''] = exactUnits(cents, digits).split('.');
  return digits > 0 ? `${whole}.${fraction.padEnd(digits, '0')}` : whole;
}

export const assetName = (asset: Asset, tokenSymbol: string): string =>
  ({ token: tokenSymbol, bnb: 'BNB', cents: siteCurrency() })[asset];

/** To the last unit, for mail and messages, in the language in use: `$4.99`, `99.8 GLOW`. */
export function amountInWords(asset: Asset, amount: bigint, tokenSymbol: string): string {
  return asset === 'cents'
    ? formatCents(Number(amount))
    : `${formatAllUnits(amount, decimalsOf(asset), { useGrouping: false })} ${assetName(asset, tokenSymbol)}`;
}
