import type { ItemSummary } from '@houselights/contracts/studio';
import type { ReactNode } from 'react';
import { Badge, ProgressBar, Stack, Text } from '../../primitives';

const STANDINGS = {
  draft: ['Draft', 'neutral'],
  published: ['Published', 'success'],
  unpublished: ['Unpublished', 'info'],
  takenDown: ['Taken down', 'danger'],
} as const;

export function StandingBadge({ item }: { item: ItemSummary }): ReactNode {
  if (item.publishing) return <Badge tone="accent">Publishes when ready</Badge>;
  if (item.deleted && item.standing !== 'takenDown') return <Badge>Deleted</Badge>;
  const [label, tone] = STANDINGS[item.standing];
  return <Badge tone={tone}>{label}</Badge>;
}

export function Transcoding({ item: { title, processing } }: { item: ItemSummary }): ReactNode {
  if (!processing) return null;
  const { status, progress, failure, leftOut } = processing;
  if (failure) {
    const effect =
      status === 'failed' ? 'It cannot be played.' : 'It plays, but lacks its sharper sizes.';
    return (
      <Text variant="small" tone="danger">
        {effect} {failure} {leftOut}
      </Text>
    );
  }
  if (status === 'complete') return leftOut ? <Text variant="small">{leftOut}</Text> : null;
  return (
    <Stack gap={1}>
      <Text variant="small" tone="muted" numeric>
        {status === 'waiting' ? 'Transcoding' : 'It plays; making its sharper sizes'} ·{' '}
        {Math.floor(progress * 100)}%
      </Text>
      <ProgressBar label={`Transcoding ${title}`} value={progress * 100} />
    </Stack>
  );
}
