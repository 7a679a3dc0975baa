import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { FailedState, Skeleton, Stack } from '../../primitives';

interface LoadedProps<T> {
  value: Loadable<T>;
  /** The heights of the blocks that stand in while it loads. */
  skeleton: number[];
  onRetry?: () => void;
  children: (data: T) => ReactNode;
}

/** Skeletons, a failure with a retry, or the content. */
export function Loaded<T>({ value, skeleton, onRetry, children }: LoadedProps<T>): ReactNode {
  if (value.status === 'ready') return children(value.data);
  if (value.status === 'failed') return <FailedState message={value.message} onRetry={onRetry} />;
  return (
    <Stack role="status" aria-label={t('Loading')}>
      {skeleton.map((height, index) => (
        <Skeleton key={index} shape="block" height={height} />
      ))}
    </Stack>
  );
}
