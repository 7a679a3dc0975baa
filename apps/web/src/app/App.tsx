import type { Site } from '@houselights/contracts/site';
import type { AppStore } from '@houselights/features/store';
import { announceAwake, HouselightsProvider, type LinkComponentProps } from '@houselights/ui/theme';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { Link, useInRouterContext } from 'react-router-dom';

/** What the server rendered from, so that hydration sees every feature's initial state too. */
const SERVER_STATE = {};

function RouterLink({ href, ...rest }: LinkComponentProps): ReactNode {
  return useInRouterContext() ? (
    <Link to={href} preventScrollReset={'data-keeps-scroll' in rest} {...rest} />
  ) : (
    <a href={href} {...rest} />
  );
}

export interface AppProps {
  site: Site;
  store: AppStore;
  cache?: ComponentProps<typeof HouselightsProvider>['cache'];
  children: ReactNode;
}

export function App({ site, store, cache, children }: AppProps): ReactNode {
  useEffect(announceAwake, []);
  return (
    <Provider store={store} serverState={SERVER_STATE}>
      <HouselightsProvider site={site} linkComponent={RouterLink} cache={cache}>
        {children}
      </HouselightsProvider>
    </Provider>
  );
}
