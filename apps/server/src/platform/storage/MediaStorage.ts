import { extname } from 'node:path';
import type { Readable } from 'node:stream';

/** Inclusive offsets, or the last so many bytes. */
export type ByteRange = { start: number; end?: number } | { last: number };

/** The start is past the end when the range lies outside the file. */
export function offsets(range: ByteRange, size: number): { start: number; end: number } {
  return 'last' in range
    ? { start: Math.max(0, size - range.last), end: size - 1 }
    : { start: range.start, end: Math.min(range.end ?? size, size - 1) };
}

export interface StoredFile {
  /** Of the whole file, whatever part was asked for. */
  size: number;
  start: number;
  end: number;
  /** Null when the range lies outside the file. Read it or destroy it. */
  body: Readable | null;
}

/** Files under keys such as `images/<id>/640.webp`. Where they are kept is the adapter's secret. */
export interface MediaStorage {
  /** Readers see the old file or the whole new one, never a part. */
  put(key: string, body: Buffer | string | Readable): Promise<void>;
  /** Null when there is no such file. */
  open(key: string, range?: ByteRange): Promise<StoredFile | null>;
  /** Removes the file with this key and every file whose key starts with `<prefix>/`. */
  remove(prefix: string): Promise<void>;
  /** Every key, in no set order. */
  keys(): AsyncIterable<string>;
}

/** No part starts with a dot, so a key can neither leave a folder nor name a half-written file. */
export const isKey = (key: string): boolean => /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(key);

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new Error(`"${key}" is not a media key.`);
  return key;
}

const CONTENT_TYPES: Record<string, string> = {
  '.m4s': 'video/mp4',
  '.mp4': 'video/mp4',
  '.svg': 'image/svg+xml',
  '.vtt': 'text/vtt; charset=utf-8',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export const contentTypeOf = (key: string): string =>
  CONTENT_TYPES[extname(key)] ?? 'application/octet-stream';

/** A file that must exist, whole. */
export async function readStored(storage: MediaStorage, key: string): Promise<Readable> {
  const body = (await storage.open(key))?.body;
  if (!body) throw new Error(`The media store has lost ${key}.`);
  return body;
}
