import { useGoLive } from '@houselights/features/goLive';
import { usePanels } from '@houselights/features/panels';
import { useSession } from '@houselights/features/session';
import { Header, type HeaderProps } from '@houselights/ui/shell';
import { lazy, Suspense, type ReactNode } from 'react';

const SiteBell = lazy(() => import('./SiteBell'));

export function SiteHeader(props: Pick<HeaderProps, 'path' | 'liveActive'>): ReactNode {
  const { user } = useSession();
  const { open } = usePanels();
  const goLive = useGoLive();
  return (
    <Header
      {...props}
      user={user}
      bell={
        <Suspense>
          <SiteBell />
        </Suspense>
      }
      onOpenSearch={() => open('search')}
      onOpenMore={() => open('more')}
      onOpenAccount={() => open('account')}
      onGoLive={goLive}
    />
  );
}
