import { voice } from '@houselights/contracts/i18n';
import axios, { isAxiosError, isCancel, type AxiosAdapter } from 'axios';
import { CallFailed } from './CallFailed';
import { addressOf, type Call, type HeaderMode } from './types';

export interface TransportOptions {
  headerMode(): HeaderMode;
  /** For a script that calls a site in CMS mode. A browser adds its own, so the app never sets it. */
  basicAuth?: { username: string; password: string };
  adapter?: AxiosAdapter;
}

/** Makes one call, once, with the given access token. */
export type Transport = <T>(call: Call, accessToken?: string | null) => Promise<T>;

const TOKEN_HEADERS: Record<HeaderMode, (token: string) => Record<string, string>> = {
  // eslint-disable-next-line words/no-bare-string -- A header's scheme.
  bearer: (token) => ({ Authorization: `Bearer ${token}` }),
  'x-auth-token': (token) => ({ 'X-Auth-Token': token }),
  cms: (token) => ({ jwt: token }),
};

export const tokenHeaders = (mode: HeaderMode, token: string): Record<string, string> =>
  TOKEN_HEADERS[mode](token);

export function createTransport({ headerMode, basicAuth, adapter }: TransportOptions): Transport {
  const client = axios.create({ adapter: adapter ?? 'fetch', auth: basicAuth });
  return async <T>(call: Call, accessToken?: string | null) => {
    const tokenHeader = accessToken && TOKEN_HEADERS[call.headerMode ?? headerMode()](accessToken);
    try {
      const { data } = await client.request<T>({
        method: call.method,
        url: addressOf(call),
        data: call.data,
        // Axios would label a call with no body as form data.
        headers: {
          ...(call.data === undefined && { 'Content-Type': false }),
          'Accept-Language': voice().language,
          ...tokenHeader,
          ...call.headers,
        },
        responseType: call.responseType,
        signal: call.signal,
        fetchOptions: { keepalive: call.keepalive },
      });
      return data;
    } catch (error) {
      if (!isAxiosError(error) || isCancel(error)) throw error;
      const { status = 0, data } =
        (error as { response?: { status: number; data: unknown } }).response ?? {};
      throw new CallFailed(status, call.responseType ? await parsed(data) : data);
    }
  };
}

/** A refusal is JSON even when a file was asked for. */
async function parsed(body: unknown): Promise<unknown> {
  try {
    return JSON.parse(body instanceof Blob ? await body.text() : String(body));
  } catch {
    return undefined;
  }
}
