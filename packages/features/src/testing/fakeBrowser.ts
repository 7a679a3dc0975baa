import type { SessionJar, StoredSession } from '../runtime/http';
import { createFakeServer, type FakeServer } from './fakeServer';

export type FakeArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & {
  items: Map<string, string>;
};

/** What tabs share. */
export interface FakeBrowser {
  server: FakeServer;
  localArea: FakeArea;
  jar: SessionJar;
  tabs: Set<(message: string, from: object) => void>;
}

export function createFakeArea(): FakeArea {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

export function createFakeBrowser(): FakeBrowser {
  let session: StoredSession | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  const jar: SessionJar = {
    read: () => session,
    write: (next) => void (session = next),
    lock(work) {
      const result = turn.then(work);
      turn = result.catch(() => undefined);
      return result;
    },
  };
  return { server: createFakeServer(), localArea: createFakeArea(), jar, tabs: new Set() };
}
