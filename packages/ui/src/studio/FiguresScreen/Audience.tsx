import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import type { ItemFigures } from '@houselights/contracts/insight';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Stat, Stats } from '../../backstage/Figures/Figures';
import { LineCharts, momentAt, type Line } from '../../backstage/Figures/LineCharts';
import { formatDuration } from '../../catalogue/Tile/facts';

const count = (value: number): string => numberFormat().format(value);

const viewersLine = (values: number[], label: string): Line => ({
  title: t('Viewers'),
  values,
  text: count,
  headline: { label, value: Math.max(0, ...values) },
});

export function Audience({ figures }: { figures: ItemFigures }): ReactNode {
  const { kind, live, recording } = figures;
  const played = kind === 'video' ? t('Through the video') : t('Through the replay');
  return (
    <>
      <Stats>
        <Stat
          label={t('Unique viewers')}
          value={count(figures.uniqueViewers)}
          note={t('Each person counts once.')}
        />
        <Stat
          label={t('Peak viewers')}
          value={count(figures.peakViewers)}
          note={t('The most who watched at one time.')}
        />
        <Stat
          label={t('Minutes watched')}
          value={count(figures.minutesWatched)}
          note={t('By all viewers together.')}
        />
      </Stats>
      {live && (
        <Panel level={2} title={t('While it was on air')}>
          <LineCharts
            name={t('While it was on air')}
            stepS={live.stepS}
            lines={[viewersLine(live.viewers, t('Viewers at the peak'))]}
            moments={live.viewers.map((_, step) =>
              momentAt(Date.parse(live.from) + step * live.stepS * 1000, live.stepS),
            )}
          />
        </Panel>
      )}
      {recording && (
        <Panel level={2} title={played} lead={t('How many people have seen each part.')}>
          <LineCharts
            name={played}
            stepS={recording.stepS}
            lines={[viewersLine(recording.viewers, t('Viewers of the most watched part'))]}
            moments={recording.viewers.map((_, step) => ({
              atS: step * recording.stepS,
              label: formatDuration(step * recording.stepS),
            }))}
          />
        </Panel>
      )}
    </>
  );
}
