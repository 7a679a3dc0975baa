import type { User } from '@houselights/contracts/accounts';
import { setSiteCurrency } from '@houselights/contracts/currency';
import type { ModalOutcome } from '@houselights/contracts/modals';
import { DEFAULT_SITE, type Site } from '@houselights/contracts/site';
import { jest } from '@jest/globals';
import type { Action } from 'redux';
import { createStorage } from '../browser';
import { createHttpClient, createSessionKeeper, createTransport } from '../runtime/http';
import { modalEnded, modalsFeature, type QueuedModal } from '../runtime/modals';
import { sessionFeature } from '../accounts/session';
import {
  createAppStore,
  type AnyFeature,
  type AppStore,
  type Feature,
  type Services,
} from '../runtime/store';
import { toastsFeature } from '../runtime/toasts';
import { createFakeArea, createFakeBrowser, type FakeArea, type FakeBrowser } from './fakeBrowser';
import type { FakeServer } from './fakeServer';
import { testUser } from './testUser';

export interface TabOptions {
  /** Signs in a user with these fields. */
  user?: Partial<User>;
  site?: Partial<Site>;
  address?: string;
  /** Another tab's, to open a second tab beside it; or one that was prepared beforehand. */
  browser?: FakeBrowser;
  /** An earlier tab's, to stand for a reload. */
  tabArea?: FakeArea;
  /** Stand-ins for a feature's own services. */
  services?: Partial<Services>;
}

export interface Tab {
  store: AppStore;
  services: Services;
  browser: FakeBrowser;
  server: FakeServer;
  tabArea: FakeArea;
  /** Addresses gone to by the router, and those loaded afresh. */
  visited: string[];
  loaded: string[];
  warnings: string[];
  savedFiles: { name: string; content: Blob }[];
  /** Dispatches, then lets everything happen that needs no time. */
  send(action: Action): Promise<void>;
  advance(ms: number): Promise<void>;
  state<State>(feature: Feature<State>): State;
  user(): User | null;
  toasts(): string[];
  modal(): QueuedModal | undefined;
  endModal(outcome: ModalOutcome): Promise<void>;
  hidePage(): Promise<void>;
}

/** The real store, sagas and HTTP client, in a make-believe tab on a fake clock. A saga's bug fails the test. */
export async function startTab(features: AnyFeature[], options: TabOptions = {}): Promise<Tab> {
  if (!options.browser || !('clock' in setTimeout))
    jest.useFakeTimers({ now: new Date('2026-06-15T18:00:00Z') });
  const { browser = createFakeBrowser(), tabArea = createFakeArea() } = options;
  const site = { ...DEFAULT_SITE, ...options.site };
  setSiteCurrency(site.currency, site.tokens);
  const seen = {
    visited: [] as string[],
    loaded: [] as string[],
    warnings: [] as string[],
    savedFiles: [] as Tab['savedFiles'],
  };
  const bugs: unknown[] = [];
  const hiddenListeners = new Set<() => void>();
  const current = (): string => seen.visited.at(-1) ?? options.address ?? '/';
  const transport = createTransport({
    headerMode: () => site.headerMode,
    adapter: browser.server.adapter,
  });
  const session = createSessionKeeper(browser.jar, transport, () => Date.now());
  const services = {
    site,
    session,
    http: createHttpClient(transport, session, (message) => seen.warnings.push(message)),
    local: createStorage(() => browser.localArea),
    tabStorage: createStorage(() => tabArea),
    clock: { now: () => Date.now() },
    navigation: {
      current,
      go: (path) => void seen.visited.push(path),
      load: (to) => void seen.loaded.push(to ?? current()),
    },
    tabs: {
      announce: (message) =>
        queueMicrotask(() => browser.tabs.forEach((tab) => tab(message, seen))),
      listen(listener) {
        const tab = (message: string, from: object): void =>
          void (from !== seen && listener(message));
        browser.tabs.add(tab);
        return () => void browser.tabs.delete(tab);
      },
    },
    onPageHidden(listener) {
      hiddenListeners.add(listener);
      return () => void hiddenListeners.delete(listener);
    },
    saveFile: (name, content) => void seen.savedFiles.push({ name, content }),
    reportBug: (error) => void bugs.push(error),
    ...options.services,
  } as Services;

  if (options.user) {
    session.begin('token-1', true);
    browser.server.on('GET /api/user/me', { data: testUser(options.user) });
  }
  const store = createAppStore(services);
  const state: Tab['state'] = (feature) => feature.select(store.getState());
  const modal: Tab['modal'] = () => state(modalsFeature).queue[0];
  const advance: Tab['advance'] = async (ms) => {
    await jest.advanceTimersByTimeAsync(ms);
    if (bugs.length > 0) throw bugs.shift();
  };
  const send: Tab['send'] = (action) => (store.dispatch(action), advance(0));
  [sessionFeature, ...features].forEach(store.install);
  await advance(0);

  return {
    ...{
      ...seen,
      store,
      services,
      browser,
      tabArea,
      server: browser.server,
      state,
      modal,
      advance,
      send,
    },
    user: () => state(sessionFeature).user,
    toasts: () => state(toastsFeature).map(({ message }) => message),
    endModal(outcome) {
      const shown = modal();
      if (!shown) throw new Error('No modal is open.');
      return send(modalEnded({ id: shown.id, outcome }));
    },
    hidePage: () => (hiddenListeners.forEach((listener) => listener()), advance(0)),
  };
}
