import { useBroadcast } from '@houselights/features/broadcast';
import { Broadcaster, type BroadcasterProps } from '@houselights/ui/live';
import { Skeleton } from '@houselights/ui/primitives';
import { lazy, Suspense, type ReactNode } from 'react';

const HealthView = lazy(() => import('./HealthView'));

type StageViewProps = Pick<BroadcasterProps, 'backdrop' | 'viewers' | 'player' | 'mayEdit'> & {
  id: string;
};

export function StageView({ id, ...props }: StageViewProps): ReactNode {
  const { event, ...broadcast } = useBroadcast(id);
  const health = (
    <Suspense>
      <HealthView id={id} />
    </Suspense>
  );
  return event ? (
    <Broadcaster {...props} {...broadcast} event={event} health={health} />
  ) : (
    <Skeleton shape="block" ratio="16 / 9" />
  );
}
