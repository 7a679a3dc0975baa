import { hasChain } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import {
  BNB_DECIMALS,
  centsWorth,
  converts,
  formatCents,
  formatDollars,
  formatUnits,
  formatWorth,
  SHOWN_DECIMALS,
  TOKEN_DECIMALS,
} from '@houselights/contracts/money';
import type { Prices } from '@houselights/contracts/prices';
import type { Balances } from '@houselights/contracts/wallet';
import { styled } from '@mui/material/styles';
import { Box, Info, Lock, Sparkle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hint, IconButton, Stack } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { WalletRow } from '../WalletRow/WalletRow';
import { PENDING } from '../amounts';

const List = styled('ul')({
  margin: 0,
  padding: 0,
  // Room for the longest thing that follows a whole part: the token's symbol, or BNB's nine places.
  '--hl-figure-tail': '3rem',
  '&[data-bnb]': { '--hl-figure-tail': '5.375rem' },
});

export interface CoinListProps {
  /** Null while loading. */
  balances: Balances | null;
  /** Null while loading. */
  prices: Prices | null;
}

/** Use it to show what a wallet holds. Every amount is rounded down. */
export function CoinList({ balances, prices }: CoinListProps): ReactNode {
  const { tokenSymbol, payments } = useSite();
  const known = balances && prices;
  const showsBnb = hasChain(payments) || (balances !== null && balances.wei !== '0');
  const { currency } = useDisplay();
  const local = (units: string | undefined, decimals: number, usd: number | null | undefined) =>
    units !== undefined && typeof usd === 'number' && converts(currency)
      ? formatCents(centsWorth(units, decimals, usd), currency)
      : undefined;
  return (
    <List aria-label={t('Coins')} data-bnb={showsBnb || undefined}>
      <WalletRow
        lit
        icon={<Sparkle />}
        name={tokenSymbol}
        local={local(balances?.tokenUnits, TOKEN_DECIMALS, prices?.tokenUsd)}
        change={prices?.change24hPercent ?? null}
        amount={
          balances
            ? formatUnits(balances.tokenUnits, TOKEN_DECIMALS, SHOWN_DECIMALS.tokenBalance)
            : PENDING
        }
        value={
          known
            ? formatWorth(
                balances.tokenUnits,
                TOKEN_DECIMALS,
                prices.tokenUsd,
                SHOWN_DECIMALS.tokenValue,
              )
            : PENDING
        }
      />
      {showsBnb && (
        <WalletRow
          icon={<Box />}
          name="BNB"
          local={local(balances?.wei, BNB_DECIMALS, prices?.bnbUsd)}
          amount={
            balances ? formatUnits(balances.wei, BNB_DECIMALS, SHOWN_DECIMALS.bnbBalance) : PENDING
          }
          value={
            known && prices.bnbUsd !== null
              ? formatWorth(balances.wei, BNB_DECIMALS, prices.bnbUsd, SHOWN_DECIMALS.bnbValue)
              : PENDING
          }
        />
      )}
      <WalletRow
        icon={<Lock />}
        amount={`0 ${tokenSymbol}`}
        value={formatDollars(0)}
        name={
          <Stack direction="row" gap={0}>
            {t('Hold', { context: 'funds that are held' })}
            <Hint
              text={t(
                'Funds are held while highest bidder, to ensure prompt payment upon winning bid.',
              )}
            >
              <IconButton size="small" label={t('About held funds')}>
                <Info />
              </IconButton>
            </Hint>
          </Stack>
        }
      />
    </List>
  );
}
