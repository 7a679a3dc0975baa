import type { Site } from '@houselights/contracts/site';

export type HeaderMode = Site['headerMode'];

export interface Call {
  /** GET unless set. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  url: string;
  /** Those that are null or undefined are left out. */
  params?: Record<string, string | number | boolean | null | undefined>;
  data?: unknown;
  headers?: Record<string, string>;
  responseType?: 'blob' | 'text';
  /** Sends no access token, and leaves a 401 to the caller. */
  asGuest?: boolean;
  /** Overrides the site's way of sending the token. */
  headerMode?: HeaderMode;
  /** Lets the call outlive the page. */
  keepalive?: boolean;
  signal?: AbortSignal;
}

export interface HttpClient {
  /** The answer's body. Throws `CallFailed`. */
  request<T>(call: Call): Promise<T>;
}

export function addressOf({ url, params = {} }: Pick<Call, 'url' | 'params'>): string {
  const given = Object.entries(params).filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${url}?${query}` : url;
}
