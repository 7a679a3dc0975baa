import type { PageData } from '@houselights/features/loading';
import { useGuards } from '@houselights/features/guards';
import { documentTitle } from '@houselights/features/titles';
import { useSite } from '@houselights/ui/theme';
import { useEffect } from 'react';
import { useLocation, useMatches } from 'react-router-dom';
import type { PageRoute } from '../routes';

const REDIRECTING: PageRoute = { path: '', page: '', layout: 'default', transient: true };

/** The current route's meta, with its guards run and its title set. */
export function useRoute(): { route: PageRoute; admitted: boolean } {
  const { pathname, search, hash } = useLocation();
  const match = useMatches().at(-1);
  const route = (match?.handle as PageRoute | undefined) ?? REDIRECTING;
  const admitted = useGuards(route, pathname, pathname + search + hash);
  const subject = (match?.loaderData as PageData | undefined)?.subject;
  const title = documentTitle({ site: useSite(), route, subject });
  useEffect(() => {
    document.title = title;
  }, [title]);
  return { route, admitted };
}
