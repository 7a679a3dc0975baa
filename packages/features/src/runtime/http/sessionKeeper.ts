import type { Answer } from '@houselights/contracts/answers';
import { ErrorCode } from '@houselights/contracts/api';
import { REFRESH_THROTTLE_MS } from '@houselights/contracts/constants';
import { CallFailed } from './CallFailed';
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
  const ended = (): CallFailed =>
    new CallFailed(401, {
      error: 'Your session has ended. Please log in again.',
      errorCode: ErrorCode.sessionRevoked,
    });
  let renewing: Promise<string> | undefined;

  async function refresh(expired: string): Promise<string> {
    const session = jar.read();
    if (!session) throw ended();
    // Another tab refreshed while this one waited for the lock.
    if (session.accessToken !== expired) return session.accessToken;
    const waitMs = Math.min(session.refreshedAtMs - now(), 0) + REFRESH_THROTTLE_MS;
    if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
    const answer = await transport<Answer<'refreshed'>>({
      method: 'POST',
      url: '/api/auth/refresh',
    }).catch((error: unknown) => {
      // Only a refusal ends the session; after any other failure the next call tries again.
      if (error instanceof CallFailed && error.status === 401) return undefined;
      throw error;
    });
    if (!answer?.accessToken || answer.statusCode === 401) {
      end();
      throw ended();
    }
    // A sign-out during the call must not be undone.
    if (jar.read()?.accessToken === expired) {
      jar.write({ ...session, accessToken: answer.accessToken, refreshedAtMs: now() });
    }
    return answer.accessToken;
  }

  return {
    accessToken: () => jar.read()?.accessToken ?? null,
    begin: (accessToken, remember) => jar.write({ accessToken, remember, refreshedAtMs: 0 }),
    clear: () => jar.write(undefined),
    renew: (expired) =>
      (renewing ??= jar.lock(() => refresh(expired)).finally(() => (renewing = undefined))),
    end,
    onEnded(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
