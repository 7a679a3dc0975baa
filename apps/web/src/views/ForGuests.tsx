import { useUser } from '@houselights/features/session';
import { lazy, Suspense, type ReactNode } from 'react';

const GuestNoticeView = lazy(() => import('./GuestNoticeView'));

/** Where a guest's ticket went. Nobody else loads its form. */
export function ForGuests(): ReactNode {
  if (!useUser()?.guest) return null;
  return (
    <Suspense>
      <GuestNoticeView />
    </Suspense>
  );
}
