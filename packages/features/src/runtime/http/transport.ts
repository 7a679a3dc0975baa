import { voice } from '@houselights/contracts/i18n';
import { isPlainObject } from '@reduxjs/toolkit';
import type { AxiosAdapter } from 'axios';
import { CallFailed } from './CallFailed';
import { addressOf, type Call, type HeaderMode } from './types';

export interface TransportOptions {
  headerMode(): HeaderMode;
  /** For a script that calls a site in CMS mode. A browser adds its own, so the app never sets it. */
  basicAuth?: { username: string; password: string };
  /** Takes the place of the network. */
  adapter?: AxiosAdapter;
}

/** Makes one call, once, with the given access token. */
export type Transport = <T>(call: Call, accessToken?: string | null) => Promise<T>;

/* eslint-disable words/no-bare-string -- Headers' schemes. */
const TOKEN_HEADERS: Record<HeaderMode, (token: string) => Record<string, string>> = {
  bearer: (token) => ({ Authorization: `Bearer ${token}` }),
  'x-auth-token': (token) => ({ 'X-Auth-Token': token }),
  cms: (token) => ({ jwt: token }),
};

const basicHeader = (username: string, password: string): Record<string, string> => ({
  Authorization: `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${username}:${password}`)))}`,
});
/* eslint-enable words/no-bare-string */

export const tokenHeaders = (mode: HeaderMode, token: string): Record<string, string> =>
  TOKEN_HEADERS[mode](token);

/** Status 0 is a call that was never answered. */
interface Answered {
  status: number;
  data?: unknown;
}

async function overNetwork({ url, data, responseType, ...init }: Call): Promise<Answered> {
  const asJson = isPlainObject(data) || Array.isArray(data);
  const body = asJson ? JSON.stringify(data) : (data as BodyInit | undefined);
  const headers = new Headers(init.headers);
  if (asJson && !headers.has('content-type')) headers.set('content-type', 'application/json');
  try {
    const answer = await fetch(url, { ...init, headers, body });
    const read = await (responseType === 'blob' ? answer.blob() : answer.text());
    return { status: answer.status, data: responseType ? read : ((await parsed(read)) ?? read) };
  } catch (error) {
    if (init.signal?.aborted) throw error;
    return { status: 0 };
  }
}

/** Axios is a tenth of a page's script, so only those who give an adapter load it. */
async function throughAdapter(
  { headers, keepalive, ...call }: Call,
  { adapter, basicAuth }: TransportOptions,
): Promise<Answered> {
  const { default: axios, isAxiosError, isCancel } = await import('axios');
  return axios
    .request({
      ...call,
      adapter,
      auth: basicAuth,
      // Axios would label a call with no body as form data.
      headers: { ...(call.data === undefined && { 'Content-Type': false }), ...headers },
      fetchOptions: { keepalive },
    })
    .catch((error: unknown) => {
      if (!isAxiosError(error) || isCancel(error)) throw error;
      return error.response ?? { status: 0 };
    });
}

export function createTransport(options: TransportOptions): Transport {
  const { headerMode, basicAuth, adapter } = options;
  return async <T>(call: Call, accessToken?: string | null) => {
    const { method, data, responseType, signal, keepalive } = call;
    const headers = {
      'Accept-Language': voice().language,
      ...(accessToken && tokenHeaders(call.headerMode ?? headerMode(), accessToken)),
      ...call.headers,
      ...(basicAuth && !adapter && basicHeader(basicAuth.username, basicAuth.password)),
    };
    const sent = { method, url: addressOf(call), data, headers, responseType, signal, keepalive };
    const answer = await (adapter ? throughAdapter(sent, options) : overNetwork(sent));
    if (answer.status >= 200 && answer.status < 300) return answer.data as T;
    // A refusal is JSON even when a file was asked for.
    throw new CallFailed(answer.status, responseType ? await parsed(answer.data) : answer.data);
  };
}

async function parsed(body: unknown): Promise<unknown> {
  try {
    return JSON.parse(body instanceof Blob ? await body.text() : String(body));
  } catch {
    return undefined;
  }
}
