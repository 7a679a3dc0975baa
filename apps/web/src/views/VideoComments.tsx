import type { Video } from '@houselights/contracts/catalogue';
import { firstInterest, useHydrated } from '@houselights/ui/theme';
import { lazy, Suspense, type ReactNode } from 'react';

const CommentsView = lazy(() => firstInterest().then(() => import('./CommentsView')));

/** Loaded after their page, so that they never hold up the picture. */
export function VideoComments({ video }: { video: Video }): ReactNode {
  return (
    useHydrated() && (
      <Suspense>
        <CommentsView item={video} />
      </Suspense>
    )
  );
}
