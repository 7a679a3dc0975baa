import { ErrorCode } from '@houselights/contracts/api';
import { say, t } from '@houselights/contracts/i18n';
import { Server } from '@tus/server';
import { and, eq } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ReadableStream } from 'node:stream/web';
import {
  fromLibrary,
  idParams,
  NO_BODY,
  refuse,
  Refused,
  route,
  type Caller,
  type Route,
} from '../../platform/http';
import { findFfmpeg } from '../media';
import {
  outageOf,
  readSettings,
  setting,
  type Platform,
  type Queue,
} from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { PartStore } from './PartStore';
import { uploads } from './tables';

const PATH = '/api/uploads';
const OWNER_HEADER = 'x-upload-owner';
const TUS_HEADER = /^(tus-|upload-|content-(type|length)$)/;
const MAX_UNFINISHED = 50;
const SWEEP: Queue<object> = { name: 'uploads-sweep', retries: 0, retryDelayS: 0, timeLimitS: 600 };

async function* arrivingBytes({ raw, log }: FastifyRequest): AsyncGenerator<Buffer> {
  try {
    yield* raw.iterator({ destroyOnReturn: false });
  } catch (err) {
    // To tus a dropped connection is then a short body, and what arrived is kept.
    log.debug({ err }, 'An upload was interrupted');
  }
}

function toWebRequest(request: FastifyRequest, url: string, caller: Caller): Request {
  const { method } = request;
  const headers = new Headers({ host: 'site', [OWNER_HEADER]: caller.userId });
  for (const [name, value] of Object.entries(request.headers)) {
    if (TUS_HEADER.test(name)) headers.set(name, String(value));
  }
  const body = ['POST', 'PATCH'].includes(method)
    ? ReadableStream.from(arrivingBytes(request))
    : null;
  return new Request(`http://site${url}`, { method, headers, body, duplex: 'half' } as RequestInit);
}

/** The tus 1.0 protocol, behind this site's access rules and in its shape of refusal. */
export function tusRoutes(platform: Platform, storage: MediaStorage): Route[] {
  const { db, config, jobs, log } = platform;
  const { MAX_UPLOAD_MB } = readSettings(config.env, {
    MAX_UPLOAD_MB: setting.integer(1).default(20_480),
  });
  const maxSize = MAX_UPLOAD_MB * 1024 * 1024;
  const canTranscode = findFfmpeg(config.env) !== null;
  const datastore = new PartStore(platform, storage);
  const tus = new Server({
    path: PATH,
    datastore,
    maxSize,
    relativeLocation: true,
    namingFunction: () => crypto.randomUUID(),
    onUploadCreate: (request) =>
      Promise.resolve({ metadata: { ownerId: request.headers.get(OWNER_HEADER) } }),
    onResponseError(_request, err) {
      if ('status_code' in err) return undefined;
      log.error({ err }, 'An upload failed');
      const outage = outageOf(err);
      return {
        status_code: 503,
        body: outage ? say(outage) : t('The upload could not be stored. Try again shortly.'),
      };
    },
  });
  jobs.handle(SWEEP, async () => void (await datastore.deleteExpired()), '17 * * * *');

  async function relay(
    request: FastifyRequest,
    reply: FastifyReply,
    url: string,
    caller: Caller,
  ): Promise<unknown> {
    const answer = await tus.handleWeb(toWebRequest(request, url, caller));
    const headers = Object.fromEntries(
      [...answer.headers].filter(([name]) => /^(tus-|upload-|location$|connection$)/.test(name)),
    );
    if (answer.ok) return reply.code(answer.status).headers(headers).send();
    const text = (await answer.text()).trim();
    // A 503 is worded above; the rest are the library's own.
    if (answer.status >= 500)
      throw refuse.unavailable(answer.status === 503 ? text : fromLibrary(text));
    const codes: Record<number, number> = {
      404: ErrorCode.notFound,
      409: ErrorCode.conflict,
      413: ErrorCode.tooLarge,
    };
    throw new Refused(
      answer.status,
      codes[answer.status] ?? ErrorCode.invalidRequest,
      fromLibrary(text),
      { headers },
    );
  }

  const onUpload = (
    method: 'HEAD' | 'PATCH' | 'DELETE',
    status: number,
    summary: string,
    note?: string,
  ): Route =>
    route({
      method,
      url: `${PATH}/:id`,
      access: 'artist',
      staff: ['editor'],
      summary,
      answer: NO_BODY,
      note,
      status,
      params: idParams,
      rawBody: 'stream',
      async handler({ caller, params: { id }, request, reply }) {
        const isTheirs = await db.$count(
          uploads,
          and(eq(uploads.id, id), eq(uploads.ownerId, caller.userId)),
        );
        if (!isTheirs) throw refuse.notFound(t('That upload was not found.'));
        return relay(request, reply, `${PATH}/${id}`, caller);
      },
    });

  return [
    route({
      method: 'POST',
      url: PATH,
      access: 'artist',
      staff: ['editor'],
      summary: 'Begin a resumable upload (tus 1.0)',
      answer: NO_BODY,
      note: 'Its address in `Location`; the last part of that is its id.',
      status: 201,
      rawBody: 'stream',
      async handler({ caller, request, reply }) {
        if (!canTranscode)
          throw refuse.unavailable(t('Uploads are off, because this server has no ffmpeg.'));
        const length = Number(request.headers['upload-length']);
        if (length > maxSize)
          throw refuse.tooLarge(
            t('The file is over the limit of {megabytes} MB.', { megabytes: MAX_UPLOAD_MB }),
          );
        if (!Number.isInteger(length))
          throw refuse.invalid(t('Upload-Length must give the size of the file in bytes.'));
        if ((await db.$count(uploads, eq(uploads.ownerId, caller.userId))) >= MAX_UNFINISHED) {
          throw refuse.conflict(
            t(
              'You have {count, plural, one {# unfinished upload} other {# unfinished uploads}}. Finish or cancel one; they lapse after a week.',
              { count: MAX_UNFINISHED },
            ),
          );
        }
        return relay(request, reply, PATH, caller);
      },
    }),
    onUpload(
      'HEAD',
      200,
      'How much of an upload has arrived',
      'The stored offset in `Upload-Offset`.',
    ),
    onUpload('PATCH', 204, 'Send more of an upload', 'The new offset in `Upload-Offset`.'),
    onUpload('DELETE', 204, 'Cancel an upload'),
  ];
}
