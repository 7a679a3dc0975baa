import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  S3Client,
  type S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Readable } from 'node:stream';
import { Outage, STORAGE_DOWN } from '../platform';
import {
  checkedKey,
  contentTypeOf,
  isKey,
  type ByteRange,
  type MediaStorage,
  type StoredFile,
} from './MediaStorage';

export interface S3Settings {
  bucket: string;
  region: string;
  /** For any service but Amazon's. */
  endpoint: string | undefined;
  /** Without them, the AWS SDK looks in its usual places. */
  credentials: { accessKeyId: string; secretAccessKey: string } | undefined;
}

const DELETES_AT_ONCE = 16;

const rangeHeader = (range: ByteRange): string =>
  'last' in range ? `bytes=-${range.last}` : `bytes=${range.start}-${range.end ?? ''}`;
const isEmpty = (range: ByteRange): boolean =>
  'last' in range ? range.last === 0 : range.start > (range.end ?? Infinity);

function unavailable(cause: unknown): never {
  throw new Outage(STORAGE_DOWN, { cause });
}

export function createS3Storage({
  bucket: Bucket,
  region,
  endpoint,
  credentials,
}: S3Settings): MediaStorage {
  // The SDK's version is pinned, so what its later ones need of Node is nothing for an operator to mend.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const client = new S3Client({
    region,
    endpoint,
    credentials,
    forcePathStyle: Boolean(endpoint),
    // Many services that speak S3 refuse Amazon's newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // Each viewer who is fetching a segment holds a socket, and slow ones must not use them all.
    requestHandler: {
      connectionTimeout: 10_000,
      socketTimeout: 60_000,
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });

  async function* pages(Prefix?: string): AsyncGenerator<string[]> {
    for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
      yield Contents.map(({ Key = '' }) => Key).filter(isKey);
    }
  }

  async function outside(Key: string): Promise<StoredFile> {
    const { ContentLength: size = 0 } = await client.send(new HeadObjectCommand({ Bucket, Key }));
    return { size, start: size, end: size - 1, body: null };
  }

  async function read(Key: string, range?: ByteRange): Promise<StoredFile> {
    if (range && isEmpty(range)) return outside(Key);
    try {
      const Range = range && rangeHeader(range);
      const file = await client.send(new GetObjectCommand({ Bucket, Key, Range }));
      const length = file.ContentLength ?? 0;
      const [start = 0, end = length - 1, size = length] =
        file.ContentRange?.match(/\d+/g)?.map(Number) ?? [];
      return { size, start, end, body: file.Body as Readable };
    } catch (error) {
      if ((error as S3ServiceException).$metadata?.httpStatusCode === 416) return outside(Key);
      throw error;
    }
  }

  async function remove(prefix: string): Promise<void> {
    // One by one: deleting many in a request needs a checksum that services disagree on.
    const drop = (Key: string): Promise<unknown> =>
      client.send(new DeleteObjectCommand({ Bucket, Key }));
    for await (const keys of pages(`${prefix}/`)) {
      while (keys.length > 0) await Promise.all(keys.splice(0, DELETES_AT_ONCE).map(drop));
    }
    await drop(prefix);
  }

  return {
    async put(key, Body) {
      const params = { Bucket, Key: checkedKey(key), Body, ContentType: contentTypeOf(key) };
      await new Upload({ client, params, queueSize: 2 }).done().catch(unavailable);
    },
    async open(key, range) {
      if (!isKey(key)) return null;
      return read(key, range).catch((error: Error) =>
        ['NoSuchKey', 'NotFound'].includes(error.name) ? null : unavailable(error),
      );
    },
    remove: async (prefix) => remove(checkedKey(prefix)).catch(unavailable),
    async *keys() {
      try {
        for await (const keys of pages()) yield* keys;
      } catch (error) {
        unavailable(error);
      }
    },
  };
}
