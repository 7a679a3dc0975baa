import { t } from '@houselights/contracts/i18n';
import { SHOWN_DECIMALS } from '@houselights/contracts/money';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Text } from '../../primitives';
import { PENDING } from '../amounts';

/** A day's change: green and up only above zero, so an unchanged price is red. */
export function PriceChange({ percent }: { percent: number | null }): ReactNode {
  if (percent === null)
    return (
      <Text variant="caption" tone="muted">
        {PENDING}
      </Text>
    );
  const rose = percent > 0;
  const Arrow = rose ? ArrowUp : ArrowDown;
  return (
    <Text
      variant="caption"
      tone={rose ? 'success' : 'danger'}
      numeric
      style={{ display: 'flex', alignItems: 'center', gap: 2, whiteSpace: 'nowrap' }}
    >
      <Arrow size="1em" role="img" aria-label={rose ? t('Up') : t('Down')} />
      {percent.toFixed(SHOWN_DECIMALS.change)}%
    </Text>
  );
}
