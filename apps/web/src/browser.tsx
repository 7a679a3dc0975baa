import { setSiteCurrency } from '@houselights/contracts/currency';
import { numberFormat } from '@houselights/contracts/formats';
import { DEFAULT_SITE } from '@houselights/contracts/site';
import {
  createBrowserServices,
  fetchSite,
  fetchWords,
  noteSource,
  patientClient,
  startEarlyFeatures,
} from '@houselights/features/browser';
import { createAppStore } from '@houselights/features/store';
import { ErrorScreen } from '@houselights/ui/errors';
import '@houselights/ui/fonts';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import {
  createBrowserRouter,
  matchRoutes,
  RouterProvider,
  type RouteObject,
} from 'react-router-dom';
import { App, type AppProps } from './app/App';
import { createRoutes } from './app/createRoutes';
import { HANDOVER_ID, type Handover } from './app/handover';
import { speakInBrowser } from './app/speakInBrowser';
import type { PageRoute } from './routes';
import { watchBackButton } from './shell/backButton';

const container = document.getElementById('root') as HTMLElement;
let cache: AppProps['cache'];

/** Lets the browser answer a tap between the steps of starting. Unlike a timer, it is not slowed in a hidden tab. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

function readHandover(): Handover | undefined {
  const text = document.getElementById(HANDOVER_ID)?.textContent;
  return text ? (JSON.parse(text) as Handover) : undefined;
}

/** Hydration cannot wait for code, so the page's module is fetched first. */
async function loadPageModule(routes: RouteObject[]): Promise<void> {
  const route = matchRoutes(routes, location)?.at(-1)?.route;
  if (typeof route?.lazy === 'function')
    Object.assign(route, await route.lazy(), { lazy: undefined });
}

async function start(): Promise<void> {
  await nextTask();
  const handover = readHandover();
  cache = await speakInBrowser(handover?.words ?? (await fetchWords()));
  const site = handover?.site ?? (await fetchSite());
  setSiteCurrency(site.currency, site.tokens);
  const services = createBrowserServices(
    site,
    (path, options) => void router.navigate(path, options),
  );
  noteSource(services, location.href, document.referrer);
  const routes = createRoutes(patientClient(services.http));
  // What a guest cannot find, such as a draft, may be there for its owner.
  const askAgain = Boolean(handover?.router.errors && services.session.accessToken());
  const hydrate =
    handover?.rendered &&
    !askAgain &&
    (await loadPageModule(routes).then(
      () => true,
      () => false,
    ));
  await nextTask();
  // The first format loads the browser's locale data, which is a step's worth of work.
  numberFormat();
  await nextTask();
  const hydrationData = hydrate ? handover.router : { loaderData: handover?.router.loaderData };
  watchBackButton();
  const router = createBrowserRouter(routes, { hydrationData });
  const store = createAppStore(services);
  const page = router.state.matches.at(-1)?.route.handle as PageRoute | undefined;
  if (!page?.framed) await startEarlyFeatures(store, nextTask);
  const app = (
    <App site={site} store={store} cache={cache}>
      <RouterProvider router={router} />
    </App>
  );
  if (hydrate) startTransition(() => void hydrateRoot(container, app));
  else createRoot(container).render(app);
}

start().catch((error: unknown) => {
  console.error(error);
  createRoot(container).render(
    <App site={DEFAULT_SITE} store={createAppStore()} cache={cache}>
      <main>
        <ErrorScreen status={500} onRetry={() => location.reload()} />
      </main>
    </App>,
  );
});
