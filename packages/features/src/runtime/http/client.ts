import { ErrorCode } from '@houselights/contracts/api';
import { CallFailed } from './CallFailed';
import type { SessionKeeper } from './sessionKeeper';
import type { Transport } from './transport';
import type { Call, HttpClient } from './types';

/** A token can expire again while its call waits, but a server that refuses them all must not loop us. */
const MAX_RETRIES = 2;

/** The app's one client: it adds the token, renews an expired one, and reports an ended session. */
export function createHttpClient(
  transport: Transport,
  session: SessionKeeper,
  warn: (message: string) => void,
): HttpClient {
  async function attempt<T>(call: Call, token: string | null, retriesLeft: number): Promise<T> {
    try {
      return await transport<T>(call, token);
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      const expired = error.errorCode === ErrorCode.accessTokenExpired;
      if (!token || !(expired || error.errorCode === ErrorCode.sessionRevoked)) {
        if (error.errorCode !== ErrorCode.credentialsNeeded) warn(error.message);
        throw error;
      }
      const current = session.accessToken();
      if (retriesLeft === 0 || !current) throw error;
      if (current !== token) return attempt(call, current, retriesLeft - 1);
      if (expired && error.canBeRefreshed)
        return attempt(call, await session.renew(token), retriesLeft - 1);
      session.end();
      throw error;
    }
  }
  return {
    request: (call) => attempt(call, call.asGuest ? null : session.accessToken(), MAX_RETRIES),
  };
}
