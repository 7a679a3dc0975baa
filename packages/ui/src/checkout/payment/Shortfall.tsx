import { SHOWN_DECIMALS, TOKEN_DECIMALS } from '@houselights/contracts/money';
import type { ReactNode } from 'react';
import { Link, Notice } from '../../primitives';
import { useSite } from '../../theme';
import { tokenAmount } from '../../wallet/amounts';

const SHOWN_STEP = 10n ** BigInt(TOKEN_DECIMALS - SHOWN_DECIMALS.tokenBalance);

/** Says how many tokens are missing and where to get them. */
export function Shortfall({
  missing,
  topUpHref,
}: {
  missing: bigint;
  topUpHref: string | null;
}): ReactNode {
  const { tokenSymbol } = useSite();
  if (missing === 0n) return null;
  return (
    <Notice
      tone="warning"
      title={`Not enough ${tokenSymbol}`}
      action={
        topUpHref ? (
          <Link href={topUpHref}>Top up and come back</Link>
        ) : (
          <Link href="/redeemcode">Redeem a code</Link>
        )
      }
    >
      {/* Rounded up, so that the amount shown is always enough. */}
      You need {tokenAmount(missing + SHOWN_STEP - 1n, tokenSymbol)} more.
    </Notice>
  );
}
