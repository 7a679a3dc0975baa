import { BNB_DECIMALS, exactUnits, formatAllUnits, formatCents, TOKEN_DECIMALS } from './money';
import type { Asset } from './wallet';

const DECIMALS: Record<Asset, number> = { token: TOKEN_DECIMALS, bnb: BNB_DECIMALS, cents: 2 };

/** For programs and spreadsheets: the same in every language. */
export const decimalAmount = (asset: Asset, amount: bigint | string): string =>
  exactUnits(amount, DECIMALS[asset]);

export const assetName = (asset: Asset, tokenSymbol: string): string =>
  ({ token: tokenSymbol, bnb: 'BNB', cents: 'USD' })[asset];

/** To the last unit, for mail and messages, in the language in use: `$4.99`, `99.8 GLOW`. */
export function amountInWords(asset: Asset, amount: bigint, tokenSymbol: string): string {
  return asset === 'cents'
    ? formatCents(Number(amount))
    : `${formatAllUnits(amount, DECIMALS[asset], { useGrouping: false })} ${assetName(asset, tokenSymbol)}`;
}
