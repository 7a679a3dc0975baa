import { useGoLive } from '@houselights/features/goLive';
import { usePanels } from '@houselights/features/panels';
import { useSession } from '@houselights/features/session';
import { Header, type HeaderProps } from '@houselights/ui/shell';
import type { ReactNode } from 'react';

export function SiteHeader(props: Pick<HeaderProps, 'path' | 'liveActive'>): ReactNode {
  const { user } = useSession();
  const { open } = usePanels();
  const goLive = useGoLive();
  return (
    <Header
      {...props}
      user={user}
      onOpenSearch={() => open('search')}
      onOpenMore={() => open('more')}
      onOpenAccount={() => open('account')}
      onGoLive={goLive}
    />
  );
}
