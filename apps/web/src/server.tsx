import { setSiteCurrency } from '@houselights/contracts/currency';
import { voice } from '@houselights/contracts/i18n';
import type { PageRenderer, PageRendererOptions, RenderedPage } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';
import type { PageData } from '@houselights/features/loading';
import { loadShell } from '@houselights/features/home';
import { isPublic } from '@houselights/features/guards';
import { createGuestClient } from '@houselights/features/http';
import { describePage } from '@houselights/features/sharing';
import { createAppStore } from '@houselights/features/store';
import { createRtlCache } from '@houselights/ui/rtl';
import { renderWithStyles } from '@houselights/ui/server';
import { AFTER_PAINT_SCRIPT, THEME_SCRIPT } from '@houselights/ui/theme';
import {
  createStaticHandler,
  createStaticRouter,
  isRouteErrorResponse,
  matchRoutes,
  StaticRouterProvider,
} from 'react-router-dom';
import { App } from './app/App';
import { createRoutes, SHELL_ROUTE_ID } from './app/createRoutes';
import { fillDocument } from './app/document';
import { speakOnServer } from './app/speakOnServer';
import { offeredRoutes, type PageRoute } from './routes';

/** In the form that the browser's router turns back into an error response. */
function handedOver(error: unknown): object {
  if (!isRouteErrorResponse(error)) throw error;
  return { status: error.status, statusText: '', internal: false, data: null };
}

export function createRenderer(options: PageRendererOptions): PageRenderer {
  if (options.wording) speakOnServer(options.wording);
  setSiteCurrency(options.currency, options.tokens);
  const http = createGuestClient(options.get);
  const handler = createStaticHandler(createRoutes(http));
  const store = createAppStore();

  async function renderShell(route: PageRoute, url: URL, site: Site): Promise<RenderedPage> {
    const card = describePage({ site, route, url, indexed: false });
    const router = { loaderData: { [SHELL_ROUTE_ID]: await loadShell(http) } };
    const html = fillDocument(options, {
      page: route.page,
      card,
      app: undefined,
      handover: { site, router },
    });
    return { status: 200, html, shared: false };
  }

  async function render(path: string, site: Site): Promise<RenderedPage> {
    setSiteCurrency(site.currency, site.tokens);
    const url = new URL(site.url + path);
    const route = matchRoutes(handler.dataRoutes, url)?.at(-1)?.route.handle as
      PageRoute | undefined;
    if (route && !isPublic(route)) return renderShell(route, url, site);

    const context = await handler.query(new Request(url));
    if (context instanceof Response) {
      return {
        status: 302,
        html: '',
        location: context.headers.get('location') ?? '/',
        shared: true,
      };
    }
    const { loaderData, statusCode: status } = context;
    const errors =
      context.errors &&
      Object.fromEntries(
        Object.entries(context.errors).map(([id, error]) => [id, handedOver(error)]),
      );
    const data = loaderData[route?.path ?? ''] as PageData | undefined;
    const card = describePage({
      site,
      route,
      url,
      status,
      subject: data?.subject,
      indexed: status === 200,
    });
    const app = renderWithStyles(
      <App site={site} store={store}>
        <StaticRouterProvider
          router={createStaticRouter(handler.dataRoutes, context)}
          context={context}
          hydrate={false}
        />
      </App>,
      voice().direction === 'rtl' ? createRtlCache() : undefined,
    );
    const html = fillDocument(options, {
      page: route?.page,
      card,
      app,
      handover: { site, router: { loaderData, errors } },
    });
    return { status, html, shared: status < 500, ...(route?.framed && { framed: true }) };
  }

  const fixed = offeredRoutes().filter((route) => isPublic(route) && !route.path.includes(':'));
  return {
    render,
    inlineScripts: [THEME_SCRIPT, AFTER_PAINT_SCRIPT],
    fixedPaths: fixed.map(({ path }) => path),
  };
}
