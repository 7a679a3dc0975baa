import type { Charge } from '@houselights/contracts/checkout';
import {
  BNB_DECIMALS,
  formatCents,
  formatUnits,
  SHOWN_DECIMALS,
  TOKEN_DECIMALS,
} from '@houselights/contracts/money';

/** Stands for a value that is still loading. */
export const PENDING = '...';

/** Such as "1,250.50 GLOW", rounded down. */
export function tokenAmount(units: bigint | string, symbol: string): string {
  return `${formatUnits(units, TOKEN_DECIMALS, SHOWN_DECIMALS.tokenBalance)} ${symbol}`;
}

/** Such as "0.250000000 BNB", rounded down. */
export function bnbAmount(wei: bigint | string): string {
  return `${formatUnits(wei, BNB_DECIMALS, SHOWN_DECIMALS.bnbBalance)} BNB`;
}

/** Cards are charged in the site's currency, whatever the viewer's is. */
export function chargeAmount(charge: Charge, symbol: string): string {
  if (charge.method === 'card') return formatCents(charge.cents);
  return charge.method === 'bnb' ? bnbAmount(charge.wei) : tokenAmount(charge.tokenUnits, symbol);
}
