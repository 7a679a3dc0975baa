import { t } from '@houselights/contracts/i18n';
import type { FastifyReply } from 'fastify';
import { refuse } from '../http';
import { contentTypeOf, type ByteRange, type MediaStorage } from './MediaStorage';

/** HTTP lets a server answer a malformed or many-part range with the whole file. */
function readRange(header: string | undefined): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d{0,15})-(\d{0,15})$/.exec(header ?? '') ?? [];
  if (first) return { start: Number(first), end: last ? Number(last) : undefined };
  return last ? { last: Number(last) } : undefined;
}

/** Answers with a stored file, or with the range of it that the request asks for. */
export async function sendStored(
  storage: MediaStorage,
  key: string,
  reply: FastifyReply,
  cacheControl: string,
): Promise<FastifyReply> {
  const range = readRange(reply.request.headers.range);
  const file = await storage.open(key, range);
  if (!file) throw refuse.notFound(t('That file was not found.'));
  const { size, start, end, body } = file;
  if (!body) return reply.code(416).header('content-range', `bytes */${size}`).send();
  if (range) reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
  // Offsets count stored bytes, so the answer must not be compressed on its way out.
  reply.request.headers['x-no-compression'] = 'true';
  return reply
    .headers({
      'accept-ranges': 'bytes',
      'access-control-allow-origin': '*',
      'cache-control': cacheControl,
      'content-length': end - start + 1,
      'content-type': contentTypeOf(key),
    })
    .send(body);
}
