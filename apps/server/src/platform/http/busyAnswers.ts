import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { OutgoingHttpHeader } from 'node:http';
import { gzipSync } from 'node:zlib';

/** An address is busy from this many requests a second. Quieter ones are always answered afresh. */
export const BUSY_FROM = 20;
/** Or as soon as this many of its answers are being made at once. */
export const BUSY_AT_ONCE = 8;
const FRESH_MS = 1000;
/** While one request makes the next answer, the others get the last one, up to this age. */
const STALE_MS = 2000;
/** Or up to this age, while no new one can be made. */
const OUTAGE_MS = 60_000;
const MAX_ADDRESSES = 200;
const MAX_ANSWER_BYTES = 512 * 1024;

interface Traffic {
  sinceMs: number;
  requests: number;
  busy: boolean;
  /** The replies that are being made, and the requests that wait for the first of them. */
  making: Set<FastifyReply>;
  waiting: (() => void)[];
  answer?: { madeAtMs: number; lastsMs: number; headers: OutgoingHttpHeader[]; body: Buffer };
}

declare module 'fastify' {
  interface FastifyInstance {
    noteShared?(reply: FastifyReply): void;
  }
}

/** Declares that this answer depends on nothing but the address and its language, and may be two seconds old, or more in an outage. */
export function shareAnswer(reply: FastifyReply): void {
  reply.server.noteShared?.(reply);
  if (!reply.hasHeader('vary')) reply.header('vary', 'accept-language');
}

export const acceptsGzip = ({ headers }: Pick<FastifyRequest, 'headers'>): boolean =>
  /\bgzip\b(?!;q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');

export const acceptsBrotli = ({ headers }: FastifyRequest): boolean =>
  /\bbr\b(?!;q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');

function toRepeat(reply: FastifyReply, payload: unknown, madeAtMs: number): Traffic['answer'] {
  const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
  if (reply.statusCode !== 200 || !isWhole || payload.length > MAX_ANSWER_BYTES) return undefined;
  const { 'x-request-id': _id, ...given } = reply.getHeaders();
  const compress = acceptsGzip(reply.request) && !given['content-encoding'];
  const body = compress ? gzipSync(payload) : Buffer.from(payload);
  const all = {
    ...given,
    ...(compress && { 'content-encoding': 'gzip' }),
    vary: [...new Set([...String(given.vary).split(/,\s*/), 'accept-encoding'])].join(', '),
    'content-length': body.length,
  };
  const headers = Object.entries(all).flat() as OutgoingHttpHeader[];
  return { madeAtMs, lastsMs: STALE_MS, body, headers };
}

/** Repeats the shared answers of busy addresses byte for byte. Add it before any other hook, which it then spares. */
export function repeatBusyAnswers(
  app: FastifyInstance,
  languageOf: (request: FastifyRequest) => string | null,
  nowMs = (): number => performance.now(),
): void {
  const addresses = new LRUCache<string, Traffic>({ max: MAX_ADDRESSES });
  const keyOf = (request: FastifyRequest): string =>
    `${acceptsGzip(request)} ${acceptsBrotli(request)} ${languageOf(request)} ${request.url}`;

  const shared = new WeakMap<FastifyReply, Traffic>();
  app.decorate('noteShared', (reply: FastifyReply) => {
    if (reply.request.method !== 'GET' || reply.raw.destroyed) return;
    const key = keyOf(reply.request);
    const first = { sinceMs: nowMs(), requests: 1, busy: false };
    const traffic: Traffic = addresses.get(key) ?? { ...first, making: new Set(), waiting: [] };
    addresses.set(key, traffic);
    shared.set(reply, traffic);
    traffic.making.add(reply);
    traffic.busy ||= traffic.making.size >= BUSY_AT_ONCE;
    reply.raw.once('close', () => {
      traffic.making.delete(reply);
      for (const goOn of traffic.waiting.splice(0)) goOn();
    });
  });

  /** False if there is no answer to repeat. */
  function repeat({ answer }: Traffic, reply: FastifyReply): boolean {
    if (!answer || nowMs() - answer.madeAtMs >= answer.lastsMs) return false;
    reply.hijack();
    reply.raw
      .writeHead(200, [...answer.headers, 'x-request-id', reply.request.id])
      .end(answer.body);
    return true;
  }

  app.addHook('onRequest', (request, reply, done) => {
    const traffic = request.method === 'GET' && addresses.get(keyOf(request));
    if (!traffic) return done();
    const atMs = nowMs();
    const elapsedMs = atMs - traffic.sinceMs;
    if (elapsedMs >= FRESH_MS) {
      traffic.busy = traffic.requests / elapsedMs >= BUSY_FROM / 1000;
      Object.assign(
        traffic,
        { sinceMs: atMs, requests: 1 },
        !traffic.busy && { answer: undefined },
      );
      return done();
    }
    traffic.busy ||= traffic.requests >= BUSY_FROM;
    traffic.requests++;
    if (repeat(traffic, reply)) return;
    if (!traffic.busy || traffic.making.size === 0) return done();
    traffic.waiting.push(() => repeat(traffic, reply) || done());
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    const isOutage = reply.statusCode === 503;
    // A page that could not be drawn has declared nothing.
    const traffic = shared.get(reply) ?? (isOutage ? addresses.peek(keyOf(request)) : undefined);
    if (!traffic) return done(null, payload);
    if (isOutage) traffic.answer &&= { ...traffic.answer, lastsMs: OUTAGE_MS };
    else traffic.answer = traffic.busy ? toRepeat(reply, payload, nowMs()) : undefined;
    done(null, payload);
  });
}
