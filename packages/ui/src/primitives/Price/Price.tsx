import type { Price as Amount } from '@houselights/contracts/catalogue';
import { numberFormat } from '@houselights/contracts/formats';
import {
  formatCents,
  formatUnits,
  SHOWN_DECIMALS,
  TOKEN_DECIMALS,
  tokenUnitsForCents,
} from '@houselights/contracts/money';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useDisplay, useSite } from '../../theme';

const Root = styled('span')({ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' });

export interface PriceProps {
  /** In US cents or in whole tokens. */
  price: Amount;
  /** Shows the other side instead: tokens for a price in cents, money for one in tokens. */
  quoted?: boolean;
}

/** Use it for every price, so that it follows the viewer's currency. It takes the surrounding type. */
export function Price({ price, quoted = false }: PriceProps): ReactNode {
  const { tokenSymbol } = useSite();
  const { currency, prices } = useDisplay();

  if (!quoted) {
    return (
      <Root>
        {price.coins === null
          ? formatCents(price.cents, currency)
          : `${numberFormat().format(price.coins)} ${tokenSymbol}`}
      </Root>
    );
  }
  if (!prices || prices.tokenUsd <= 0) return <Root>...</Root>;
  if (price.coins !== null) {
    return <Root>≈ {formatCents(Math.round(price.coins * prices.tokenUsd * 100), currency)}</Root>;
  }
  const units = tokenUnitsForCents(price.cents, prices.tokenUsd);
  return (
    <Root>
      ≈ {formatUnits(units, TOKEN_DECIMALS, SHOWN_DECIMALS.tokenBalance)} {tokenSymbol}
    </Root>
  );
}
