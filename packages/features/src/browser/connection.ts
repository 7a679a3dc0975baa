/** Waiting out a lost connection, so that the page stays and carries on. */
import { useSyncExternalStore } from 'react';
import { CallFailed, type HttpClient } from '../runtime/http';

const ASK_AGAIN_MS = 2000;

const changes = new EventTarget();
let waiting: Promise<void> | undefined;

const isReachable = async (): Promise<boolean> =>
  navigator.onLine &&
  fetch('/api/site', { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

async function waitForSite(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  while (!(await isReachable()));
  waiting = undefined;
  changes.dispatchEvent(new Event('change'));
}

/** Returns once the site answers, and gives whether it had to wait. */
async function untilReachable(): Promise<boolean> {
  if (await isReachable()) return false;
  waiting ??= waitForSite();
  changes.dispatchEvent(new Event('change'));
  await waiting;
  return true;
}

/** Gives up only when `load` has failed twice with the site in reach, so the connection is not to blame. */
export async function patiently<T>(
  load: () => Promise<T>,
  isLost = (_error: unknown) => true,
): Promise<T> {
  // A browser may remember a script that failed until the page is reloaded, so none is asked for in vain.
  if (!navigator.onLine) await untilReachable();
  for (let failures = 0; ;) {
    try {
      return await load();
    } catch (error) {
      if (!isLost(error) || (!(await untilReachable()) && ++failures > 1)) throw error;
    }
  }
}

/** For a page's loader, which only reads: the page before it stays until the connection is back. */
export const patientClient = (http: HttpClient): HttpClient => ({
  request: (call) =>
    patiently(
      () => http.request(call),
      (error) => error instanceof CallFailed && error.status === 0,
    ),
});

function subscribe(listener: () => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  changes.addEventListener('change', listener, { signal });
  for (const type of ['online', 'offline']) addEventListener(type, listener, { signal });
  return () => stop.abort();
}

export const useOffline = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => !navigator.onLine || waiting !== undefined,
    () => false,
  );
