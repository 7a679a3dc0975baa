import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { SHOWN_DECIMALS } from '@houselights/contracts/money';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Text } from '../../primitives';
import { PENDING } from '../amounts';

const PERCENT = {
  style: 'percent',
  minimumFractionDigits: SHOWN_DECIMALS.change,
  maximumFractionDigits: SHOWN_DECIMALS.change,
} as const;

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
      <Arrow
        size="1em"
        role="img"
        aria-label={
          rose
            ? t('Up', { context: 'a price has risen' })
            : t('Down', { context: 'a price has fallen' })
        }
      />
      <span dir="ltr">{numberFormat(PERCENT).format(percent / 100)}</span>
    </Text>
  );
}
