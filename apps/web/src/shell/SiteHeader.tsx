import { useGoLive } from '@houselights/features/goLive';
import { usePanels } from '@houselights/features/panels';
import { useUser } from '@houselights/features/session';
import { Header, type HeaderProps } from '@houselights/ui/shell';
import { useSite } from '@houselights/ui/theme';
import { lazy, Suspense, type ReactNode } from 'react';

const SiteBell = lazy(() => import('./SiteBell'));

export function SiteHeader(props: Pick<HeaderProps, 'path' | 'liveActive'>): ReactNode {
  const user = useUser();
  const { open } = usePanels();
  const goLive = useGoLive();
  const who = useSite().hosting?.who ?? 'members';
  const hosting =
    who === 'members' ||
    user?.role === 'admin' ||
    (who === 'artists' && Boolean(user?.linkedArtistId));
  return (
    <Header
      {...props}
      user={user}
      hosting={hosting}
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
