import { LRUCache } from 'lru-cache';
import type { IncomingMessage } from 'node:http';
import { gzipSync } from 'node:zlib';
import { acceptsGzip, type QuickAnswer } from '../../platform/http';

const WORTH_COMPRESSING = 1024;

const compressed = new LRUCache<string, Buffer>({
  maxSize: 20_000_000,
  sizeCalculation: (bytes, text) => bytes.length + text.length,
  memoMethod: (text) => gzipSync(text),
});

/** Every viewer of a show gets the same playlist under their own address, so it is compressed once for all. */
export function compressedOnce(request: IncomingMessage, text: string): QuickAnswer {
  if (text.length < WORTH_COMPRESSING || !acceptsGzip(request)) return { headers: {}, body: text };
  const headers = { 'content-encoding': 'gzip', vary: 'accept-encoding' };
  return { headers, body: compressed.get(text) ?? compressed.memo(text) };
}
