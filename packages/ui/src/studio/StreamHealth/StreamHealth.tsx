import { t } from '@houselights/contracts/i18n';
import type { HealthHistory } from '@houselights/contracts/insight';
import type { ReactNode } from 'react';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import { Chip, Stack, Text } from '../../primitives';
import { HealthCharts } from './HealthCharts';

export interface StreamHealthProps extends Fetched<HealthHistory> {
  /** It covers the whole time on air. Otherwise it covers the last ten minutes. */
  whole: boolean;
  /** Called to change between the two. */
  onWhole: (whole: boolean) => void;
}

/** How a stream is faring over time: pass it as Broadcaster's `health`. */
export function StreamHealth({ value, onRetry, whole, onWhole }: StreamHealthProps): ReactNode {
  return (
    <Stack gap={3} role="region" aria-label={t('Stream health')}>
      <Stack direction="row" gap={3} justify="space-between" wrap>
        <Text strong>{t('Stream health')}</Text>
        <Stack direction="row" gap={2} wrap role="group" aria-label={t('Period')}>
          <Chip selected={!whole} onClick={() => onWhole(false)}>
            {t('Last 10 minutes')}
          </Chip>
          <Chip selected={whole} onClick={() => onWhole(true)}>
            {t('Whole show')}
          </Chip>
        </Stack>
      </Stack>
      <Loaded value={value} skeleton={[200]} onRetry={onRetry}>
        {(history) =>
          history.points.length > 0 ? (
            <HealthCharts history={history} heading="latest" />
          ) : (
            <Text variant="small" tone="muted">
              {whole
                ? t('The charts begin a few seconds after you go on air.')
                : t('The charts begin a few seconds after your picture arrives.')}
            </Text>
          )
        }
      </Loaded>
    </Stack>
  );
}
