import { channel, runSaga } from 'redux-saga';
import { refreshSaga, type Expiry, type RefreshContext } from './refresh';
import type { Transport } from './transport';

export interface StoredSession {
  accessToken: string;
  /** Whether it outlasts the browser. */
  remember: boolean;
  /** When it was last refreshed, in milliseconds since 1970. */
  refreshedAtMs: number;
}

/** Shared by every tab. */
export interface SessionJar {
  read(): StoredSession | undefined;
  write(session: StoredSession | undefined): void;
  /** Runs `work` while no other tab does. */
  lock<T>(work: () => Promise<T>): Promise<T>;
}

/** Holds the access token. The refresh token is in an HttpOnly cookie, out of any script's reach. */
export interface SessionKeeper {
  accessToken(): string | null;
  begin(accessToken: string, remember: boolean): void;
  clear(): void;
  /** A token to use in place of one that expired. However many ask, one refresh is made. */
  renew(expired: string): Promise<string>;
  /** Reports that the server no longer accepts the session. */
  end(): void;
  onEnded(listener: () => void): () => void;
}

export function createSessionKeeper(
  jar: SessionJar,
  transport: Transport,
  now: () => number,
): SessionKeeper {
  const listeners = new Set<() => void>();
  const end = (): void => listeners.forEach((listener) => listener());
  const expiries = channel<Expiry>();
  // Beside the store, not in it: a page's loader may need a token before there is a store.
  runSaga(
    { context: { jar, transport, now, end } satisfies RefreshContext },
    refreshSaga,
    expiries,
  );

  return {
    accessToken: () => jar.read()?.accessToken ?? null,
    begin: (accessToken, remember) => jar.write({ accessToken, remember, refreshedAtMs: 0 }),
    clear: () => jar.write(undefined),
    renew: (expired) =>
      new Promise((resolve, reject) => expiries.put({ expired, resolve, reject })),
    end,
    onEnded(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
