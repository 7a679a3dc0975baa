import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { OutgoingHttpHeader } from 'node:http';
import { gzipSync } from 'node:zlib';

/** An address is busy from this many requests a second. Quieter ones are always answered afresh. */
export const BUSY_FROM = 20;
const FRESH_MS = 1000;
/** While one request makes the next answer, the others get the last one, up to this age. */
const STALE_MS = 2000;
const MAX_ADDRESSES = 200;
const MAX_ANSWER_BYTES = 512 * 1024;

interface Traffic {
  sinceMs: number;
  requests: number;
  busy: boolean;
  answer?: { madeAtMs: number; headers: OutgoingHttpHeader[]; body: Buffer };
}

const shared = new WeakSet<FastifyReply>();

/** Declares that this answer depends on nothing but the address and its language, and may be two seconds old. */
export function shareAnswer(reply: FastifyReply): void {
  shared.add(reply);
  if (!reply.hasHeader('vary')) reply.header('vary', 'accept-language');
}

export const acceptsGzip = ({ headers }: Pick<FastifyRequest, 'headers'>): boolean =>
  /\bgzip\b(?!;q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');

export const acceptsBrotli = ({ headers }: FastifyRequest): boolean =>
  /\bbr\b(?!;q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');

/** Repeats the shared answers of busy addresses byte for byte. Add it before any other hook, which it then spares. */
export function repeatBusyAnswers(
  app: FastifyInstance,
  languageOf: (request: FastifyRequest) => string | null,
  nowMs = (): number => performance.now(),
): void {
  const addresses = new LRUCache<string, Traffic>({ max: MAX_ADDRESSES });
  const keyOf = (request: FastifyRequest): string =>
    `${acceptsGzip(request)} ${acceptsBrotli(request)} ${languageOf(request)} ${request.url}`;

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
    const { answer } = traffic;
    if (!answer || atMs - answer.madeAtMs >= STALE_MS) return done();
    reply.hijack();
    reply.raw.writeHead(200, [...answer.headers, 'x-request-id', request.id]).end(answer.body);
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    if (!shared.has(reply) || request.method !== 'GET') return done(null, payload);
    const key = keyOf(request);
    const traffic = addresses.get(key) ?? { sinceMs: nowMs(), requests: 1, busy: false };
    addresses.set(key, traffic);
    traffic.answer = undefined;
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (traffic.busy && reply.statusCode === 200 && isWhole && payload.length <= MAX_ANSWER_BYTES) {
      const { 'x-request-id': _id, ...given } = reply.getHeaders();
      const compress = acceptsGzip(request) && !given['content-encoding'];
      const body = compress ? gzipSync(payload) : Buffer.from(payload);
      const headers = {
        ...given,
        ...(compress && { 'content-encoding': 'gzip' }),
        vary: [...new Set([...String(given.vary).split(/,\s*/), 'accept-encoding'])].join(', '),
        'content-length': body.length,
      };
      traffic.answer = {
        madeAtMs: nowMs(),
        body,
        headers: Object.entries(headers).flat() as OutgoingHttpHeader[],
      };
    }
    done(null, payload);
  });
}
