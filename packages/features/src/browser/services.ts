import type { Answer } from '@houselights/contracts/answers';
import type { Site } from '@houselights/contracts/site';
import { createHttpClient, createSessionKeeper, createTransport } from '../runtime/http';
import type { Navigation, Services } from '../runtime/store';
import { createCookieJar } from './cookieJar';
import { createStorage } from './storage';

function listenTo(target: EventTarget, type: string, listener: (event: Event) => void): () => void {
  target.addEventListener(type, listener);
  return () => target.removeEventListener(type, listener);
}

function onPageHidden(listener: () => void): () => void {
  const stops = [
    listenTo(window, 'pagehide', () => listener()),
    listenTo(document, 'visibilitychange', () => document.hidden && listener()),
  ];
  return () => stops.forEach((stop) => stop());
}

function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari starts the download a moment after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The real services. The router supplies `go`. */
export function createBrowserServices(site: Site, go: Navigation['go']): Services {
  const transport = createTransport({ headerMode: () => site.headerMode });
  const jar = createCookieJar(document, location.protocol === 'https:', navigator.locks);
  const session = createSessionKeeper(jar, transport, Date.now);
  // Made on demand: an embed needs none, and a frame that is denied storage may be refused one.
  let channel: BroadcastChannel | undefined;
  const tabs = (): BroadcastChannel => (channel ??= new BroadcastChannel('houselights'));
  return {
    site,
    session,
    http: createHttpClient(transport, session, console.warn),
    local: createStorage(() => localStorage),
    tabStorage: createStorage(() => sessionStorage),
    clock: { now: Date.now },
    navigation: {
      go,
      current: () => location.pathname + location.search + location.hash,
      load(address) {
        const target = new URL(address ?? location.href, location.href);
        // Going to the same page with a hash would only scroll.
        if (target.href.split('#')[0] === location.href.split('#')[0]) location.reload();
        else location.assign(target);
      },
    },
    tabs: {
      announce: (message) => tabs().postMessage(message),
      listen: (listener) =>
        listenTo(tabs(), 'message', (event) => listener((event as MessageEvent<string>).data)),
    },
    onPageHidden,
    saveFile,
    reportBug: console.error,
  };
}

/** The operator's settings, for a page that the server did not put them in. */
export async function fetchSite(): Promise<Site> {
  const transport = createTransport({ headerMode: () => 'bearer' });
  return (await transport<Answer<'site'>>({ url: '/api/site' })).data;
}
