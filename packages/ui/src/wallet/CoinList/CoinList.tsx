import { hasChain } from '@houselights/contracts/checkout';
import {
  BNB_DECIMALS,
  formatCents,
  formatUnits,
  formatUsdValue,
  SHOWN_DECIMALS,
  TOKEN_DECIMALS,
} from '@houselights/contracts/money';
import type { Prices } from '@houselights/contracts/prices';
import type { Balances } from '@houselights/contracts/wallet';
import { Box, Info, Lock, Sparkle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hint, IconButton, Stack } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { CoinRow } from '../WalletSection/CoinRow';
import { PriceChange } from '../WalletSection/PriceChange';
import { PENDING } from '../amounts';

const HOLD_HINT = 'Funds are held while highest bidder, to ensure prompt payment upon winning bid.';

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
    currency && currency.id !== 'USD' && units !== undefined && typeof usd === 'number'
      ? formatCents(Number(formatUsdValue(units, decimals, usd, 2).replace(/[,.]/g, '')), currency)
      : undefined;
  return (
    <Stack as="ul" gap={0} aria-label="Coins">
      <CoinRow
        lit
        icon={<Sparkle />}
        name={tokenSymbol}
        local={local(balances?.tokenUnits, TOKEN_DECIMALS, prices?.tokenUsd)}
        detail={<PriceChange percent={prices?.change24hPercent} />}
        amount={
          balances
            ? formatUnits(balances.tokenUnits, TOKEN_DECIMALS, SHOWN_DECIMALS.tokenBalance)
            : PENDING
        }
        value={
          known
            ? `$${formatUsdValue(balances.tokenUnits, TOKEN_DECIMALS, prices.tokenUsd, SHOWN_DECIMALS.tokenValue)}`
            : PENDING
        }
      />
      {showsBnb && (
        <CoinRow
          icon={<Box />}
          name="BNB"
          local={local(balances?.wei, BNB_DECIMALS, prices?.bnbUsd)}
          amount={
            balances ? formatUnits(balances.wei, BNB_DECIMALS, SHOWN_DECIMALS.bnbBalance) : PENDING
          }
          value={
            known && prices.bnbUsd !== null
              ? `$${formatUsdValue(balances.wei, BNB_DECIMALS, prices.bnbUsd, SHOWN_DECIMALS.bnbValue)}`
              : PENDING
          }
        />
      )}
      <CoinRow
        icon={<Lock />}
        amount={`0 ${tokenSymbol}`}
        value="$0"
        name={
          <Stack direction="row" gap={0}>
            Hold
            <Hint text={HOLD_HINT}>
              <IconButton size="small" label="About held funds">
                <Info />
              </IconButton>
            </Hint>
          </Stack>
        }
      />
    </Stack>
  );
}
