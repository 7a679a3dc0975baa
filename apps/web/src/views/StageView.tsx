import { useBroadcast } from '@houselights/features/broadcast';
import { Broadcaster, type BroadcasterProps } from '@houselights/ui/live';
import { Skeleton } from '@houselights/ui/primitives';
import type { ReactNode } from 'react';

type StageViewProps = Pick<BroadcasterProps, 'backdrop' | 'viewers' | 'player'> & { id: string };

export function StageView({ id, ...props }: StageViewProps): ReactNode {
  const { event, ...broadcast } = useBroadcast(id);
  return event ? (
    <Broadcaster {...props} {...broadcast} event={event} />
  ) : (
    <Skeleton shape="block" ratio="16 / 9" />
  );
}
