import { minorPerUnit } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { centsForTokenUnits, SHOWN_DECIMALS, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { TOP_UP_RANGE } from '@houselights/contracts/schemas/payments';
import type { ReactNode } from 'react';
import { Link, Notice } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { tokenAmount } from '../../wallet/amounts';

const SHOWN_STEP = 10n ** BigInt(TOKEN_DECIMALS - SHOWN_DECIMALS.tokenBalance);

/** Adds the whole amount that covers what is missing, as far as one top-up goes. */
export function suggesting(href: string, missing: bigint, tokenUsd: number | undefined): string {
  if (!tokenUsd) return href;
  const { minCents, maxCents } = TOP_UP_RANGE;
  const cents = Math.min(Math.max(centsForTokenUnits(missing, tokenUsd), minCents), maxCents);
  return `${href}${href.includes('?') ? '&' : '?'}amount=${Math.ceil(cents / minorPerUnit())}`;
}

/** Says how many tokens are missing and where to get them. */
export function Shortfall({
  missing,
  topUpHref,
}: {
  missing: bigint;
  topUpHref: string | null;
}): ReactNode {
  const { tokenSymbol } = useSite();
  const { prices } = useDisplay();
  if (missing === 0n) return null;
  return (
    <Notice
      tone="warning"
      title={t('Not enough {tokenSymbol}', { tokenSymbol })}
      action={
        topUpHref ? (
          <Link href={suggesting(topUpHref, missing, prices?.tokenUsd)}>
            {t('Top up and come back')}
          </Link>
        ) : (
          <Link href="/redeemcode">{t('Redeem a code')}</Link>
        )
      }
    >
      {/* Rounded up, so that the amount shown is always enough. */}
      {t('You need {amount} more.', {
        amount: tokenAmount(missing + SHOWN_STEP - 1n, tokenSymbol),
      })}
    </Notice>
  );
}
