import { useOffline } from '@houselights/features/browser';
import { useLiveActive, type ShellData } from '@houselights/features/home';
import { usePageAsked } from '@houselights/features/navigation';
import { useUpdatesSignUp } from '@houselights/features/updates';
import { useViewsBatching } from '@houselights/features/views';
import { Layout } from '@houselights/ui/layouts';
import { FeaturedBlock, MobileNav, UpdatesBlock } from '@houselights/ui/shell';
import type { ReactNode } from 'react';
import { Outlet, useLoaderData, useLocation, useNavigation } from 'react-router-dom';
import { Display } from './Display';
import { Overlays } from './Overlays';
import { Places } from './Places';
import { SiteHeader } from './SiteHeader';
import { SiteLanguage } from './SiteLanguage';
import { useRoute } from './useRoute';

function Updates(): ReactNode {
  return <UpdatesBlock {...useUpdatesSignUp()} />;
}

/** What stands around every page. */
export function Shell(): ReactNode {
  const { route, admitted } = useRoute();
  const shell = useLoaderData<ShellData>();
  const { pathname } = useLocation();
  const liveActive = useLiveActive(shell.liveActive);
  const next = useNavigation();
  usePageAsked(next.location?.key);
  useViewsBatching();
  return (
    <Display>
      <Places>
        <Layout
          kind={route.layout}
          hide={route.hide}
          busy={next.state !== 'idle'}
          offline={useOffline()}
          header={<SiteHeader path={pathname} liveActive={liveActive} />}
          mobileNav={<MobileNav path={pathname} liveActive={liveActive} />}
          featured={<FeaturedBlock items={shell.featured} />}
          updates={<Updates />}
          language={<SiteLanguage />}
        >
          {admitted && <Outlet />}
        </Layout>
        <Overlays />
      </Places>
    </Display>
  );
}
