import { t } from '@houselights/contracts/i18n';
import type { FastifyReply } from 'fastify';
import type { Readable } from 'node:stream';
import { refuse } from '../http';
import {
  contentTypeOf,
  offsets,
  type ByteRange,
  type MediaStorage,
  type StoredFile,
} from './MediaStorage';
import type { PopularFiles } from './popular';

/** HTTP lets a server answer a malformed or many-part range with the whole file. */
function readRange(header: string | undefined): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d{0,15})-(\d{0,15})$/.exec(header ?? '') ?? [];
  if (first) return { start: Number(first), end: last ? Number(last) : undefined };
  return last ? { last: Number(last) } : undefined;
}

export const headersOf = (key: string, cacheControl: string): Record<string, string> => ({
  'accept-ranges': 'bytes',
  'access-control-allow-origin': '*',
  'cache-control': cacheControl,
  'content-type': contentTypeOf(key),
});

function send(
  reply: FastifyReply,
  { size, start, end, body }: Omit<StoredFile, 'body'> & { body: Readable | Buffer | null },
  { key, cacheControl, ranged }: { key: string; cacheControl: string; ranged: boolean },
): FastifyReply {
  if (!body) return reply.code(416).header('content-range', `bytes */${size}`).send();
  if (ranged) reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
  // Offsets count stored bytes, so the answer must not be compressed on its way out.
  reply.request.headers['x-no-compression'] = 'true';
  return reply
    .headers({ ...headersOf(key, cacheControl), 'content-length': end - start + 1 })
    .send(body);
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
  return send(reply, file, { key, cacheControl, ranged: !!range });
}

/** The same, for a file that is in memory. */
export function sendHeld(
  bytes: Buffer,
  key: string,
  reply: FastifyReply,
  cacheControl: string,
): FastifyReply {
  const range = readRange(reply.request.headers.range);
  const size = bytes.length;
  const { start, end } = offsets(range ?? { start: 0 }, size);
  const body = start > end ? null : bytes.subarray(start, end + 1);
  return send(reply, { size, start, end, body }, { key, cacheControl, ranged: !!range });
}

/** The same, from memory where there is room and otherwise from the store. */
export async function sendPopular(
  files: PopularFiles,
  key: string,
  reply: FastifyReply,
  cacheControl: string,
): Promise<FastifyReply> {
  const loan = await files.borrow(key);
  if (!loan) return sendStored(files, key, reply, cacheControl);
  if (reply.raw.destroyed) loan.giveBack();
  else reply.raw.once('close', loan.giveBack);
  return sendHeld(loan.bytes, key, reply, cacheControl);
}
