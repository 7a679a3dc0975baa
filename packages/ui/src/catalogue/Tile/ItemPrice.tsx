import type { Offered, Price as Amount } from '@houselights/contracts/catalogue';
import type { ReactNode } from 'react';
import { Price } from '../../primitives';
import { rich } from '../../theme';

/** An item's price, or the least that its tiers now ask. */
export function ItemPrice({ price, offered }: { price: Amount; offered?: Offered }): ReactNode {
  const shown = <Price price={offered ? { cents: offered.cents, coins: null } : price} />;
  return offered?.from ? <span>{rich('from {price}', { price: shown })}</span> : shown;
}
