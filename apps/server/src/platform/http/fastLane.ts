/**
 * A show's viewers ask for thousands of playlists and segments a second, and Fastify's hooks would
 * cost more than the answers. So a route's `quickly` is tried first, on Node's own server.
 */
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse } from 'node:querystring';
import { inShare } from '../platform';
import { writeInTurn } from './pacing';
import { Refused } from './refusals';
import type { QuickAnswer, Route } from './route';
import { validate } from './validate';

const REMEMBERED_CHARACTERS = 5_000_000;
const SHARED_MS = 1000;

/** An answer that had been waited for in vain, which the route's handler must not wait for again. */
export const gaveUpOn = new WeakMap<IncomingMessage, Refused>();

/** Throws at once for an address that is not valid. */
type Quick = (request: IncomingMessage) => Promise<QuickAnswer | undefined>;

/** What is valid is read once: a player sends the same path all night, and all send the same query. */
function remembering(read: (text: string) => unknown): (text: string) => object {
  const known = new LRUCache<string, object>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 100,
    memoMethod: (text) => read(text) as object,
  });
  return (text) => known.get(text) ?? known.memo(text);
}

function quickOf(route: Route): Quick {
  const names = route.url.split('/');
  const paramsIn = remembering((path) => {
    const values = path.split('/');
    if (values.length !== names.length || path.includes('%')) throw new Error('Not this route');
    const given = names.flatMap((name, at) =>
      name[0] === ':' ? [[name.slice(1), values[at]]] : [],
    );
    return route.params ? validate(route.params, Object.fromEntries(given)) : {};
  });
  const queryIn = remembering((text) => (route.query ? validate(route.query, parse(text)) : {}));
  return (request) => {
    const url = request.url ?? '';
    const mark = url.includes('?') ? url.indexOf('?') : url.length;
    const call = {
      params: paramsIn(url.slice(0, mark)),
      query: queryIn(url.slice(mark + 1)),
      request,
    };
    return inShare(route.share ?? 'calls', () => route.quickly?.(call));
  };
}

/** Whatever is not a plain success is left to the route's handler. */
export function openFastLane(app: FastifyInstance, routes: Route[]): void {
  const lanes = routes
    .filter(({ quickly }) => quickly)
    .map((route) => ({ route, prefix: route.url.split(':')[0] ?? '', quick: quickOf(route) }));
  if (lanes.length === 0) return;
  const shared = new Map<string | undefined, QuickAnswer>();
  const forgetting = setInterval(() => shared.clear(), SHARED_MS).unref();
  let isOpen = true;
  app.addHook('preClose', async () => {
    isOpen = false;
    clearInterval(forgetting);
  });

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const { url, method } = request;
    const lane = isOpen && method === 'GET' && lanes.find(({ prefix }) => url?.startsWith(prefix));
    if (!lane) return app.routing(request, response);
    const begunMs = performance.now();

    const send = (answer: QuickAnswer | undefined): void => {
      if (!answer) return app.routing(request, response);
      const { headers, body, isShared } = answer;
      if (isShared) shared.set(url, answer);
      const all = app.usualHeaders(request);
      for (const [name, value] of Object.entries(headers)) all.push(name, value);
      all.push('content-length', String(Buffer.byteLength(body)));
      writeInTurn(() => {
        response.writeHead(200, all).end(body);
        app.server.emit('answeredQuickly', lane.route.url, performance.now() - begunMs);
      });
    };
    const handOn = (error: unknown): void => {
      if (error instanceof Refused && error.status === 503) gaveUpOn.set(request, error);
      app.routing(request, response);
    };

    const known = shared.get(url);
    if (known && !request.headers.range) return send(known);
    try {
      lane.quick(request).then(send, handOn);
    } catch (error) {
      handOn(error);
    }
  }
  app.server.off('request', app.routing).on('request', onRequest);
}
