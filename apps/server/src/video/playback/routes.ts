import { answers } from '@houselights/contracts/answers';
import { COLLECTIONS } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import type { FastifyRequest } from 'fastify';
import type { IncomingMessage } from 'node:http';
import { object, string } from 'yup';
import {
  idField,
  idParams,
  NO_BODY,
  refuse,
  route,
  wholeNumber,
  type QuickAnswer,
  type Route,
  type ServerModule,
} from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { compressedOnce } from './compress';
import { releaseLease } from './leases';
import type { PlayableKind, Playbacks } from './service';

interface FileCall {
  params: Record<'holder' | 'id' | 'signature' | 'file', string>;
  query: { _HLS_msn?: number; _HLS_part?: number; _HLS_skip?: string };
  request: IncomingMessage;
}

/** With no public address set, the site answers to whatever name it was reached by. */
export const reachedAt = (config: Platform['config'], request: FastifyRequest): string =>
  config.env.PUBLIC_URL ? config.publicUrl : `${request.protocol}://${request.host}`;

export function playbackModule({ config, db, now }: Platform, playbacks: Playbacks): ServerModule {
  const originOf = (request: FastifyRequest): string => reachedAt(config, request);

  async function readFile({ params, query, request }: FileCall): Promise<QuickAnswer> {
    const showing = await playbacks.resolve(params);
    const content = await showing.read(params.file, {
      sequence: query._HLS_msn,
      part: query._HLS_part,
      mayHaveParts: () =>
        playbacks.mayHaveParts(params.holder, params.id, query._HLS_part !== undefined),
      needsPairs: () => playbacks.needsPairs(params.holder, params.id),
      delta: Boolean(query._HLS_skip),
    });
    if (content === null) throw refuse.notFound(t('That file was not found.'));
    const { headers, body } = compressedOnce(request, content);
    headers['access-control-allow-origin'] = '*';
    headers['cache-control'] = 'no-store';
    headers['content-type'] = params.file.endsWith('.vtt')
      ? 'text/vtt; charset=utf-8'
      : 'application/vnd.apple.mpegurl';
    return { headers, body };
  }

  const routesFor = (kind: PlayableKind): Route[] => [
    route({
      method: 'GET',
      url: `/api/${COLLECTIONS[kind]}/:id/playback`,
      access: 'user',
      summary: `Play a ${kind}, or renew the lease on it`,
      answer: answers.playback,
      share: 'leases',
      gather: playbacks.gather,
      note: '`url` is an HLS playlist that needs no header or cookie. 403 when not entitled, 409 with nothing to play yet, 429 past the limit on streams at once, 503 `houseFull` while the server has no room for a newcomer.',
      params: idParams,
      handler: ({ caller, params, request }) =>
        playbacks.open(caller, kind, params.id, originOf(request)),
    }),
    route({
      method: 'GET',
      url: `/api/${COLLECTIONS[kind]}/:id/preview`,
      access: 'optional',
      summary: `Play a ${kind}’s preview`,
      answer: answers.playback,
      note: '409 when there is none.',
      params: idParams,
      handler: ({ caller, params, request }) =>
        playbacks.openPreview(caller, kind, params.id, originOf(request)),
    }),
  ];

  return {
    name: 'playback',
    close: playbacks.close,
    routes: [
      ...routesFor('video'),
      ...routesFor('program'),
      route({
        method: 'GET',
        url: '/api/videos/:id/cue',
        access: 'user',
        summary: 'Load the start of a video that is about to be played',
        answer: answers.playback,
        share: 'leases',
        note: 'The addresses that `playback` will give, open for a minute. It takes no place among the account’s streams. 409 for a rental whose hours have not begun and while the server has no room; otherwise refused as `playback` is.',
        params: idParams,
        handler: ({ caller, params, request }) =>
          playbacks.cue(caller, params.id, originOf(request)),
      }),
      route({
        method: 'DELETE',
        url: '/api/playback',
        access: 'user',
        summary: 'Give up this session’s place among the account’s streams',
        answer: NO_BODY,
        status: 204,
        async handler({ caller }) {
          await db.transaction((tx) => releaseLease(tx, caller.sessionId, now()));
          playbacks.leave(caller.sessionId);
        },
      }),
      route({
        method: 'GET',
        url: '/media/play/:holder/:id/:signature/:file',
        access: 'public',
        summary: 'A playlist or captions, by the signed address of a lease or a preview',
        answer: ['application/vnd.apple.mpegurl', 'text/vtt'],
        polled: true,
        share: 'playback',
        params: object({
          holder: string().required(),
          id: idField(),
          signature: string().required(),
          file: string().required(),
        }),
        query: object({
          _HLS_msn: wholeNumber(0, Number.MAX_SAFE_INTEGER),
          _HLS_part: wholeNumber(0, Number.MAX_SAFE_INTEGER),
          _HLS_skip: string(),
        }),
        quickly: readFile,
        async handler({ params, query, request, reply }) {
          const { headers, body } = await readFile({ params, query, request: request.raw });
          return reply.headers(headers).send(body);
        },
      }),
    ],
  };
}
