import { REFUSAL_REASONS, type RefusalReason } from '@houselights/contracts/api';
import { AxiosError, type AxiosAdapter, type InternalAxiosRequestConfig } from 'axios';

export interface SeenCall {
  method: string;
  path: string;
  query: Record<string, string>;
  /** In lower case. */
  headers: Record<string, string>;
  body: unknown;
  keepalive: boolean;
}

/** Every guest's tab asks this as it starts, so `calls` lists it only by name. */
const RESUME = 'POST /api/auth/resume';

class Answer {
  constructor(
    readonly status: number,
    readonly body: unknown,
  ) {}
}

/** A refusal in the server's shape. `more` stands beside `error`; its `details` join the code. */
export const refusal = (
  status: number,
  errorCode: number,
  error = 'Refused',
  more: { details?: object; [field: string]: unknown } = {},
): unknown => new Answer(status, { error, ...more, details: { errorCode, ...more.details } });
/** The refusal that the server gives for this reason. */
export function refusalFor(reason: RefusalReason, error?: string): unknown {
  const code = REFUSAL_REASONS[reason];
  return refusal(Math.floor(code / 1000), code, error, { details: { reason } });
}
export const answer = (status: number, body?: unknown): unknown => new Answer(status, body);
export const unreachable: unknown = new Answer(0, undefined);

export interface FakeServer {
  adapter: AxiosAdapter;
  /** Answers calls such as `'POST /auth/log-in'` with a body, a `refusal`, or a function that gives one. */
  on(call: string, respond: unknown): void;
  /** The calls made so far: all, or those such as `'POST /auth/log-in'`. */
  calls(call?: string): SeenCall[];
}

function see(config: InternalAxiosRequestConfig): SeenCall {
  const url = new URL(config.url ?? '', 'http://site');
  const headers = Object.entries(config.headers.toJSON(true)).map(([name, value]) => [
    name.toLowerCase(),
    value,
  ]);
  const isJson = String(config.headers.getContentType()).includes('json');
  return {
    method: (config.method ?? 'get').toUpperCase(),
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(headers) as SeenCall['headers'],
    body: isJson && typeof config.data === 'string' ? JSON.parse(config.data) : config.data,
    keepalive: config.fetchOptions?.keepalive === true,
  };
}

/** Stands where the network would be, so that tests run the real client. */
export function createFakeServer(): FakeServer {
  const handlers = new Map<string, unknown>([[RESUME, { data: null }]]);
  const seen: SeenCall[] = [];
  const nameOf = ({ method, path }: SeenCall): string => `${method} ${path}`;
  return {
    on: (call, respond) => void handlers.set(call, respond),
    calls: (call) =>
      seen.filter((made) => (call === undefined ? nameOf(made) !== RESUME : nameOf(made) === call)),
    async adapter(config) {
      const made = see(config);
      seen.push(made);
      const handler =
        handlers.get(nameOf(made)) ?? refusal(404, 404001, `No answer for ${nameOf(made)}`);
      const given: unknown = await (typeof handler === 'function' ? handler(made) : handler);
      const { status, body } = given instanceof Answer ? given : { status: 200, body: given };
      const response = { status, statusText: '', data: body, headers: {}, config };
      if (status >= 200 && status < 300) return response;
      throw new AxiosError(
        'Failed',
        undefined,
        config,
        undefined,
        status === 0 ? undefined : response,
      );
    },
  };
}
