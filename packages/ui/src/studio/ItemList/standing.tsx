import { numberFormat } from '@houselights/contracts/formats';
import { phrase, say, t } from '@houselights/contracts/i18n';
import type { ItemSummary } from '@houselights/contracts/studio';
import type { ReactNode } from 'react';
import { Badge, ProgressBar, Stack, Text } from '../../primitives';

const STANDINGS = {
  draft: [phrase('Draft'), 'neutral'],
  published: [phrase('Published'), 'success'],
  unpublished: [phrase('Unpublished'), 'info'],
  takenDown: [phrase('Taken down'), 'danger'],
} as const;

export function StandingBadge({ item }: { item: ItemSummary }): ReactNode {
  if (item.approval === 'waiting') return <Badge tone="accent">{t('Waiting for approval')}</Badge>;
  if (item.approval) return <Badge tone="warning">{t('Not approved')}</Badge>;
  if (item.publishing) return <Badge tone="accent">{t('Publishes when ready')}</Badge>;
  if (item.deleted && item.standing !== 'takenDown') return <Badge>{t('Deleted')}</Badge>;
  const [label, tone] = STANDINGS[item.standing];
  return <Badge tone={tone}>{say(label)}</Badge>;
}

export function Transcoding({ item: { title, processing } }: { item: ItemSummary }): ReactNode {
  if (!processing) return null;
  const { status, progress, place, failure, leftOut } = processing;
  if (failure) {
    const effect =
      status === 'failed' ? t('It cannot be played.') : t('It plays, but lacks its sharper sizes.');
    return (
      <Text variant="small" tone="danger">
        {effect} {failure} {leftOut}
      </Text>
    );
  }
  if (status === 'complete') return leftOut ? <Text variant="small">{leftOut}</Text> : null;
  if (place) {
    return (
      <Text variant="small" tone="muted" numeric>
        {status === 'waiting'
          ? t('Waiting to be transcoded: number {place, number} in line', { place })
          : t('It plays; its sharper sizes are number {place, number} in line', { place })}
      </Text>
    );
  }
  return (
    <Stack gap={1}>
      <Text variant="small" tone="muted" numeric>
        {status === 'waiting' ? t('Transcoding') : t('It plays; making its sharper sizes')} ·{' '}
        {numberFormat({ style: 'percent' }).format(Math.floor(progress * 100) / 100)}
      </Text>
      <ProgressBar label={t('Transcoding {title}', { title })} value={progress * 100} />
    </Stack>
  );
}
