import type { Price as Amount } from '@houselights/contracts/catalogue';
import { hasTokens, minorPerUnit } from '@houselights/contracts/currency';
import { numberFormat } from '@houselights/contracts/formats';
import {
  formatApproximate,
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

const Approximate = styled(Root)({ fontSize: 'max(0.5em, min(1em, 0.875rem))', fontWeight: 400 });

export interface PriceProps {
  /** In minor units of the site's currency, or in whole tokens. */
  price: Amount;
  /** Shows the other side instead: tokens for a price in cents, money for one in tokens. Nothing on a cards-only site. */
  quoted?: boolean;
}

/** Use it for every price, so that a viewer with another currency sees about what it comes to. It takes the surrounding type. */
export function Price({ price, quoted = false }: PriceProps): ReactNode {
  const { tokenSymbol } = useSite();
  const { currency, prices } = useDisplay();

  if (!quoted) {
    if (price.coins !== null)
      return <Root>{`${numberFormat().format(price.coins)} ${tokenSymbol}`}</Root>;
    const approximate = formatApproximate(price.cents, currency);
    return (
      <>
        <Root>{formatCents(price.cents)}</Root>
        {approximate && (
          <>
            {' '}
            <Approximate>{approximate}</Approximate>
          </>
        )}
      </>
    );
  }
  if (!hasTokens()) return null;
  if (!prices || prices.tokenUsd <= 0) return <Root>...</Root>;
  if (price.coins !== null) {
    return (
      <Root>
        ≈ {formatCents(Math.round(price.coins * prices.tokenUsd * minorPerUnit()), currency)}
      </Root>
    );
  }
  const units = tokenUnitsForCents(price.cents, prices.tokenUsd);
  return (
    <Root>
      ≈ {formatUnits(units, TOKEN_DECIMALS, SHOWN_DECIMALS.tokenBalance)} {tokenSymbol}
    </Root>
  );
}
