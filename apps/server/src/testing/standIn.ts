import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface StandIn {
  url: string;
  /** Every address asked for so far. */
  asked: URL[];
  close(): Promise<void>;
}

/** An outside JSON service on a free local port. Answer a number to fail with that status. */
export async function startStandIn(
  answer: (url: URL, headers: IncomingHttpHeaders) => object | number,
): Promise<StandIn> {
  const asked: URL[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? '/', 'http://stand-in');
    asked.push(url);
    const body = answer(url, request.headers);
    const failed = typeof body === 'number';
    response.writeHead(failed ? body : 200, {
      'content-type': 'application/json',
      connection: 'close',
    });
    response.end(JSON.stringify(failed ? { error: { message: 'Refused' } } : body));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    asked,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(() => resolve())),
  };
}

/** Facebook's Graph API. A token reads `<app id>:<user id>:<email, if shared>`. */
export async function startFacebookStandIn(): Promise<StandIn & { env: Record<string, string> }> {
  const standIn = await startStandIn(({ pathname, searchParams: query }) => {
    if (pathname.endsWith('/me')) {
      const [, id, email] = String(query.get('access_token')).split(':');
      return { id, email: email || undefined, first_name: 'Noor', last_name: 'Haddad' };
    }
    if (query.get('access_token') !== 'our-app|our-secret') return 400;
    const [app_id, user_id] = String(query.get('input_token')).split(':');
    return app_id === 'outage'
      ? 500
      : { data: { app_id, user_id, is_valid: user_id !== 'expired' } };
  });
  const app = { FACEBOOK_APP_ID: 'our-app', FACEBOOK_APP_SECRET: 'our-secret' };
  return { ...standIn, env: { ...app, FACEBOOK_GRAPH_URL: standIn.url } };
}
