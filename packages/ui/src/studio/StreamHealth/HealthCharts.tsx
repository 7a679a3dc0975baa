import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import {
  SOUND_FLOOR_DB,
  type HealthHistory,
  type HealthPoint,
} from '@houselights/contracts/insight';
import type { ReactNode } from 'react';
import { LineCharts, momentAt, type Line } from '../../backstage/Figures/LineCharts';

const PERCENT = { style: 'percent', maximumFractionDigits: 1 } as const;
const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Each chart is headed by its latest figure while the stream runs, and by its average afterwards. */
export function HealthCharts({
  history: { points, stepS },
  heading,
}: {
  history: HealthHistory;
  heading: 'latest' | 'average';
}): ReactNode {
  function line(
    title: string,
    of: (point: HealthPoint) => number | null,
    text: Line['text'],
  ): Line {
    const values = points.map(of);
    const known = values.filter((value) => value !== null);
    const average = known.length > 0 ? known.reduce((a, b) => a + b) / known.length : null;
    const headline =
      heading === 'latest'
        ? { label: title, value: values.at(-1) ?? null }
        : { label: t('{title}, on average', { title }), value: average };
    return { title, values, text, headline };
  }
  const lines: Line[] = [
    line(
      t('Bitrate'),
      (point) => point.bitrateKbps,
      (rate) => t('{rate, number} kbit/s', { rate: Math.round(rate) }),
    ),
    line(
      t('Frame rate'),
      (point) => point.frameRate,
      (rate) => t('{rate, number} fps', { rate: tenths(rate) }),
    ),
    line(
      t('Keyframe gap'),
      (point) => point.keyframeGapS,
      (gap) => t('{seconds, number} s', { seconds: tenths(gap) }),
    ),
    {
      ...line(
        t('Sound level'),
        (point) => point.soundDb,
        (level) =>
          level <= SOUND_FLOOR_DB
            ? t('Silence')
            : t('{level, number} dB', { level: Math.round(level) }),
      ),
      scale: [SOUND_FLOOR_DB, 0],
    },
    line(
      t('Viewers buffering'),
      ({ bufferingShare }) => bufferingShare && bufferingShare * 100,
      (percent) => numberFormat(PERCENT).format(percent / 100),
    ),
  ];
  const moments = points.map(({ at }) => momentAt(Date.parse(at), stepS));
  return <LineCharts name={t('The stream over time')} {...{ lines, moments, stepS }} />;
}
