import { phrase } from '@houselights/contracts/i18n';
import { Moved, type Load } from '@houselights/features/loading';
import { loadShell } from '@houselights/features/home';
import { CallFailed, type HttpClient } from '@houselights/features/http';
import type { ComponentType } from 'react';
import { data, replace, type LoaderFunction, type RouteObject } from 'react-router-dom';
import * as home from '../pages/browse/Home';
import { offeredRoutes, redirects, type PageRoute } from '../routes';
import { PageError } from '../shell/PageError';
import { Shell } from '../shell/Shell';

interface PageModule {
  default: ComponentType;
  load?: Load<unknown>;
  /** For a framed page, since the shell's has links. */
  ErrorBoundary?: ComponentType;
}

// The home page is part of the first script: as files of their own, its pieces would compress worse.
const modules: Record<string, () => Promise<PageModule>> = {
  ...import.meta.glob<PageModule>(['../pages/**/*.tsx', '!../pages/browse/Home.tsx']),
  '../pages/browse/Home.tsx': async () => home,
};

export const SHELL_ROUTE_ID = 'shell';
const NOT_FOUND: PageRoute = {
  path: '*',
  page: '',
  layout: 'default',
  title: phrase('Page Not Found'),
};

function asLoader(load: Load<unknown>, http: HttpClient): LoaderFunction {
  return async ({ params, request }) => {
    const { pathname: path, searchParams: query, search } = new URL(request.url);
    try {
      return await load(http, { path, params, query });
    } catch (error) {
      if (error instanceof Moved) return replace(error.path + search);
      if (!(error instanceof CallFailed)) throw error;
      throw data(null, { status: [400, 404].includes(error.status) ? 404 : 500 });
    }
  };
}

function lazyPage(page: PageRoute, http: HttpClient): RouteObject {
  const importPage = modules[`../pages/${page.page}.tsx`];
  if (!importPage) throw new Error(`The route ${page.path} names a page that does not exist.`);
  return {
    id: page.path,
    path: page.path,
    handle: page,
    async lazy() {
      const { default: Component, load, ErrorBoundary } = await importPage();
      return {
        Component,
        loader: load && asLoader(load, http),
        ...(ErrorBoundary && { ErrorBoundary }),
      };
    },
  };
}

/** The router's tree, the same in the browser and on the server but for the client. */
export function createRoutes(http: HttpClient): RouteObject[] {
  const routesThat = (areFramed: boolean): RouteObject[] =>
    offeredRoutes()
      .filter(({ framed = false }) => framed === areFramed)
      .map((page) => lazyPage(page, http));
  const pages: RouteObject[] = [
    ...routesThat(false),
    ...redirects.map(({ path, to }) => ({ path, element: null, loader: () => replace(to) })),
    {
      path: '*',
      handle: NOT_FOUND,
      element: null,
      loader: () => Promise.reject(data(null, { status: 404 })),
    },
  ];
  return [
    {
      id: SHELL_ROUTE_ID,
      Component: Shell,
      ErrorBoundary: PageError,
      HydrateFallback: () => null,
      loader: () => loadShell(http),
      shouldRevalidate: () => false,
      children: [{ id: 'page', ErrorBoundary: PageError, children: pages }],
    },
    { id: 'frame', HydrateFallback: () => null, children: routesThat(true) },
  ];
}
