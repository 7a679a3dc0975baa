import { ErrorCode, type Refusal } from '@houselights/contracts/api';
import { StartupError } from '../../platform/platform/StartupError';

interface Tokens {
  accessToken: string;
  refreshToken: string;
}

/** A signed-in connection to a running site. Its failures are sentences for the terminal. */
export interface SiteClient {
  origin: string;
  headers(): Record<string, string>;
  refresh(): Promise<void>;
  /** Renews an expired token, and waits out a short outage. */
  call<T>(method: string, path: string, body?: object): Promise<T>;
}

export const RETRY_DELAYS_MS = [0, 1000, 2000, 5000, 10_000, 20_000, 30_000, 60_000];

export function readRefusal(body: string): Partial<Refusal> {
  try {
    return (JSON.parse(body) as Refusal | null) ?? {};
  } catch {
    return {};
  }
}

export async function logIn(
  url: string,
  emailOrName: string,
  password: string,
): Promise<SiteClient> {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new StartupError('--url must be the site’s address, such as http://localhost:3000.');
  }
  const { origin } = new URL(url);
  let tokens: Tokens | undefined;
  const headers = (): Record<string, string> =>
    tokens ? { authorization: `Bearer ${tokens.accessToken}` } : {};

  async function send<T>(
    method: string,
    path: string,
    body?: object,
    extra?: object,
    attempt = 0,
  ): Promise<T> {
    const init = {
      method,
      headers: { 'content-type': 'application/json', ...headers(), ...extra },
      body: body && JSON.stringify(body),
    };
    const response = await fetch(origin + path, init).catch(() => null);
    if (response?.ok && response.headers.get('content-type')?.includes('json'))
      return (await response.json()) as T;
    const { error, details } = readRefusal((await response?.text()) ?? '');
    const expired = details?.errorCode === ErrorCode.accessTokenExpired && !extra;
    const delayMs = RETRY_DELAYS_MS[attempt];
    if (tokens && delayMs !== undefined && (expired || !response || response.status >= 502)) {
      await (expired ? refresh() : new Promise((resolve) => setTimeout(resolve, delayMs)));
      return send(method, path, body, extra, attempt + 1);
    }
    if (!response) throw new StartupError(`Cannot reach ${origin}. Is the site running?`);
    throw new StartupError(
      error ?? `${origin} does not answer as a Houselights site does (status ${response.status}).`,
    );
  }

  async function refresh(): Promise<void> {
    tokens = await send<Tokens>(
      'POST',
      '/api/auth/refresh',
      {},
      { 'x-refresh-token': tokens?.refreshToken },
    );
  }

  tokens = (
    await send<{ data: Tokens }>('POST', '/auth/log-in', { emailOrName, password, remember: false })
  ).data;
  return { origin, headers, refresh, call: (method, path, body) => send(method, path, body) };
}
