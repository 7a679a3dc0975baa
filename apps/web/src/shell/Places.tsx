import { createStorage } from '@houselights/features/browser';
import { VisitContext, type Visit } from '@houselights/ui/theme';
import { use, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import {
  ScrollRestoration,
  UNSAFE_DataRouterStateContext,
  useLocation,
  type Location,
} from 'react-router-dom';
import { catchBack, noteEntry } from './backButton';

const storage = createStorage(() => sessionStorage);
const SETTLED_MS = 1000;

/** Every page that is opened by its address has the same key. */
const entryOf = ({ key, pathname, search }: Location): string => key + pathname + search;

/** Whether the document was reloaded, or reached by Back or Forward. */
const isReturn = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)
    ?.type !== 'navigate';

/**
 * The router scrolls once, when a list may still be short. This follows the page as it grows, until
 * it has settled at the place or the visitor takes over.
 */
function returnTo(topPx: number): () => void {
  const { style } = document.body;
  let settled: ReturnType<typeof setTimeout> | undefined;
  const listeners = new AbortController();
  const growth = new ResizeObserver(() => {
    scrollTo(0, topPx);
    clearTimeout(settled);
    if (scrollY > topPx - 1) settled = setTimeout(stop, SETTLED_MS);
  });
  const stop = (): void => {
    clearTimeout(settled);
    growth.disconnect();
    listeners.abort();
    style.overflowAnchor = '';
  };
  // The browser would hold on to the footer, and be carried down with it.
  style.overflowAnchor = 'none';
  growth.observe(document.body);
  for (const input of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(input, stop, { signal: listeners.signal });
  return stop;
}

/** Back, Forward and a reload find a page as it was left. */
export function Places({ children }: { children: ReactNode }): ReactNode {
  const entry = entryOf(useLocation());
  const topPx = use(UNSAFE_DataRouterStateContext)?.restoreScrollPosition || 0;
  useLayoutEffect(noteEntry, [entry]);
  const visit = useMemo(
    (): Visit => ({
      recall: (name) => storage.read(`${entry} ${name}`, (value) => typeof value === 'number'),
      remember: (name, value) => storage.write(`${entry} ${name}`, value),
      catchBack,
    }),
    [entry],
  );
  // The router leaves a document's first page to the browser, which gives up on one that is still short.
  const first = useRef(true);
  useLayoutEffect(() => {
    const toPx = first.current && isReturn() ? visit.recall('top') : topPx;
    first.current = false;
    const stop = toPx ? returnTo(toPx) : undefined;
    const keep = (): void => visit.remember('top', scrollY);
    addEventListener('pagehide', keep);
    return () => {
      stop?.();
      removeEventListener('pagehide', keep);
    };
  }, [visit, topPx]);
  return (
    <VisitContext value={visit}>
      {children}
      <ScrollRestoration getKey={entryOf} />
    </VisitContext>
  );
}
