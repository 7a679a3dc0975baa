import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { gzipSync } from 'node:zlib';
import { acceptsGzip } from '../../platform/http';

const WORTH_COMPRESSING = 1024;

const compressed = new LRUCache<string, Buffer>({
  maxSize: 20_000_000,
  sizeCalculation: (bytes, text) => bytes.length + text.length,
  memoMethod: (text) => gzipSync(text),
});

/** Every viewer of a show gets the same playlist under their own address, so it is compressed once for all. */
export function sendCompressedOnce(reply: FastifyReply, text: string): FastifyReply {
  if (text.length < WORTH_COMPRESSING || !acceptsGzip(reply.request)) return reply.send(text);
  return reply
    .headers({ 'content-encoding': 'gzip', vary: 'accept-encoding' })
    .send(compressed.memo(text));
}
