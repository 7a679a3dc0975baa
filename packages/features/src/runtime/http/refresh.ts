/** Refresh throttling: one refresh at a time, among all calls and all tabs. docs/flows.md draws it. */
import type { Answer } from '@houselights/contracts/answers';
import { ErrorCode } from '@houselights/contracts/api';
import { REFRESH_THROTTLE_MS } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import type { Channel } from 'redux-saga';
import { call, delay, flush, getContext, take, type SagaGenerator } from 'typed-redux-saga';
import { CallFailed } from './CallFailed';
import type { SessionJar } from './sessionKeeper';
import type { Transport } from './transport';

export interface RefreshContext {
  jar: SessionJar;
  transport: Transport;
  now(): number;
  /** Reports that the server no longer accepts the session. */
  end(): void;
}

/** A call that waits for a token in place of the one that expired. */
export interface Expiry {
  expired: string;
  resolve(accessToken: string): void;
  reject(error: unknown): void;
}

const context = <Name extends keyof RefreshContext>(
  name: Name,
): SagaGenerator<RefreshContext[Name]> => getContext(name);

const sessionEnded = (): CallFailed =>
  new CallFailed(401, {
    error: t('Your session has ended. Please log in again.'),
    errorCode: ErrorCode.sessionRevoked,
  });

/** Waits until no other tab holds the lock, and gives the function that frees it. */
const takeLock = (jar: SessionJar): Promise<() => void> =>
  new Promise((granted, failed) => void jar.lock(() => new Promise<void>(granted)).catch(failed));

/** Only a refusal ends the session; after any other failure the next call tries again. */
function* askForToken(): SagaGenerator<string> {
  const transport = yield* context('transport');
  try {
    const answer = yield* call(() =>
      transport<Answer<'refreshed'> | null>({ method: 'POST', url: '/api/auth/refresh' }),
    );
    if (answer?.accessToken && answer.statusCode !== 401) return answer.accessToken;
  } catch (error) {
    if (!(error instanceof CallFailed && error.status === 401)) throw error;
  }
  yield* call(yield* context('end'));
  throw sessionEnded();
}

function* refreshToken(expired: string): SagaGenerator<string> {
  const [jar, now] = [yield* context('jar'), yield* context('now')];
  const freeLock = yield* call(takeLock, jar);
  try {
    const session = jar.read();
    if (!session) throw sessionEnded();
    // Another tab refreshed while this one waited for the lock.
    if (session.accessToken !== expired) return session.accessToken;
    // A clock that was set back must not lengthen the wait.
    const waitMs = Math.min(session.refreshedAtMs - now(), 0) + REFRESH_THROTTLE_MS;
    if (waitMs > 0) yield* delay(waitMs);
    const accessToken = yield* askForToken();
    // A sign-out during the call must not be undone.
    if (jar.read()?.accessToken === expired)
      jar.write({ ...session, accessToken, refreshedAtMs: now() });
    return accessToken;
  } finally {
    freeLock();
  }
}

/** The first expiry starts a refresh, and those that queue up behind it share its outcome. */
export function* refreshSaga(expiries: Channel<Expiry>): Generator {
  for (;;) {
    const first = yield* take(expiries);
    let tell: (waiting: Expiry) => void;
    try {
      const accessToken = yield* refreshToken(first.expired);
      tell = ({ resolve }) => resolve(accessToken);
    } catch (error) {
      tell = ({ reject }) => reject(error);
    }
    [first, ...(yield* flush(expiries))].forEach(tell);
  }
}
