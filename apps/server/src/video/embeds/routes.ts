import { answers } from '@houselights/contracts/answers';
import { ErrorCode } from '@houselights/contracts/api';
import type { Detailed, Item } from '@houselights/contracts/catalogue';
import type { EmbedStage } from '@houselights/contracts/embeds';
import { phrase, t } from '@houselights/contracts/i18n';
import { embedOriginsSchema, readOrigins } from '@houselights/contracts/schemas/embeds';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import type { FastifyRequest } from 'fastify';
import { describeAct } from '../../catalogue/audit';
import { findVisibleItem, mayWatch } from '../../catalogue/entitlements';
import { itemNotFound, items, selectDetailed, type ItemRecord } from '../../catalogue/items';
import { reportSchema, takeReport } from '../../catalogue/watchTime';
import {
  editFields,
  idField,
  idParams,
  mergeEdit,
  refuse,
  Refused,
  route,
  takeTurns,
  wholeNumber,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { digest } from '../../platform/secrets';
import { reachedAt, type Playbacks } from '../playback';
import { describeEmbed, embedAt } from './oEmbed';
import { allowedOrigins, isEmbeddingOn, setOrigins } from './origins';
import { grantPass, passHolder } from './passes';

const KINDS = ['video', 'program'] as const;
const frameKey = idField().meta({
  description: 'A random UUID that the frame made up, and keeps to itself.',
});

export function embedsModule(
  { config, db, key, now }: Platform,
  { site, playbacks }: { site: Site; playbacks: Playbacks },
): ServerModule {
  const passOf = (given: string, itemId: string): { digest: string; itemId: string } => ({
    digest: digest(key('embed passes'), given.toLowerCase()),
    itemId,
  });

  /** With no login, a network address is one viewer, so that nobody can make up a crowd. It is not kept. */
  const strangerAt = (address: string, itemId: string): { strangerId: string } => ({
    strangerId: Buffer.from(
      digest(key('embed viewers'), `${itemId} ${address}`),
      'base64url',
    ).toString('hex', 0, 16),
  });

  async function requireOn(): Promise<void> {
    if (!(await isEmbeddingOn(db)))
      throw refuse.notFound(t('Embedding is turned off on this site.'));
  }

  async function detailsOf(id: string): Promise<Detailed<Item>> {
    await findVisibleItem(db, null, id, KINDS);
    const item = await selectDetailed(db, eq(items.id, id));
    if (!item) throw itemNotFound();
    return item;
  }

  async function stageOf(
    { id, show, access }: ItemRecord,
    viewer: Caller | null,
    request: FastifyRequest,
  ): Promise<Omit<EmbedStage, 'show'>> {
    const origin = reachedAt(config, request);
    if (!viewer && access !== 'free') return { status: 'locked', playback: null };
    try {
      const playback = await (viewer && access !== 'free'
        ? playbacks.open(viewer, show ? 'program' : 'video', id, origin)
        : playbacks.openToAll(id, origin, request.ip));
      return { status: 'ready', playback };
    } catch (error) {
      const reason = error instanceof Refused && error.extras.details?.reason;
      if (reason === 'notEntitled') return { status: 'locked', playback: null };
      if (reason === 'nothingToPlay') return { status: 'waiting', playback: null };
      throw error;
    }
  }

  return {
    name: 'embeds',
    routes: [
      route({
        method: 'GET',
        url: '/api/oembed',
        access: 'public',
        summary: 'The oEmbed answer for the address of a video or a program',
        answer: answers.oEmbed,
        note: '404 for any other address, and while embedding is off. 501 for XML.',
        query: object({
          url: string().max(2000).required(),
          format: string().oneOf(['json', 'xml']),
          maxwidth: wholeNumber(1, 100_000),
          maxheight: wholeNumber(1, 100_000),
        }),
        async handler({ query, request, reply }) {
          reply.header('access-control-allow-origin', '*');
          if (query.format === 'xml')
            throw new Refused(501, ErrorCode.invalidRequest, t('Only the JSON format is offered.'));
          await requireOn();
          const embed = embedAt(query.url, [new URL(site.url).host, request.host]);
          if (!embed || !idField().isValidSync(embed.id))
            throw refuse.notFound(t('That is not the address of a video or a show on this site.'));
          return describeEmbed(site, await detailsOf(embed.id), embed.look, query);
        },
      }),
      route({
        method: 'GET',
        url: '/api/embeds',
        access: 'user',
        summary: 'The websites that may frame an embed',
        answer: answers.embedSettings,
        handler: async () => ({ data: { origins: await allowedOrigins(db) } }),
      }),
      route({
        method: 'PUT',
        url: '/api/admin/embeds',
        access: 'admin',
        summary: 'Change the websites that may embed',
        answer: answers.embedSettings,
        note: '`origins` is sent as text, one on each line. With none, embedding is off.',
        body: embedOriginsSchema().shape(editFields),
        async handler({ body, request }) {
          const { origins, before } = await db.transaction(async (tx) => {
            await takeTurns(tx, 'embed origins');
            const stored = { origins: (await allowedOrigins(tx)).join('\n') };
            const sent = { origins: readOrigins(body.origins).join('\n') };
            const saved = readOrigins(mergeEdit(stored, sent, body.startedFrom).origins);
            await setOrigins(tx, saved);
            return { origins: saved, before: stored.origins.replaceAll('\n', ', ') };
          });
          describeAct(request, {
            changes: [{ what: phrase('Allowed websites'), from: before, to: origins.join(', ') }],
          });
          return { data: { origins } };
        },
      }),
      route({
        method: 'GET',
        url: '/api/embeds/:id',
        access: 'public',
        summary: 'The video or program that an embed shows',
        answer: answers.detailedItem,
        params: idParams,
        handler: async ({ params }) => ({ data: await detailsOf(params.id) }),
      }),
      route({
        method: 'POST',
        url: '/api/embeds/:id/playback',
        access: 'public',
        summary: 'Play in a frame, or renew the lease',
        answer: answers.embedStage,
        note: 'What is free plays with no key. 429 past the limit on streams at once, 503 `houseFull` while the server has no room for a newcomer.',
        share: 'leases',
        params: idParams,
        body: object({ key: frameKey.optional() }),
        async handler({ params, body, request }) {
          await requireOn();
          const viewer = body.key ? await passHolder(db, passOf(body.key, params.id), now()) : null;
          const item = await findVisibleItem(db, viewer, params.id, KINDS);
          const show = item.show
            ? { state: item.show.state, startsAt: item.show.startsAt.toISOString() }
            : null;
          return { data: { ...(await stageOf(item, viewer, request)), show } };
        },
      }),
      route({
        method: 'POST',
        url: '/api/embeds/:id/time',
        access: 'public',
        summary: 'Say how long a frame has played, and waited, since its last report',
        answer: answers.watchCounted,
        params: idParams,
        body: reportSchema.shape({ key: frameKey.optional() }),
        async handler({ params, body, request }) {
          await requireOn();
          const id = params.id.toLowerCase();
          const holder = body.key ? await passHolder(db, passOf(body.key, id), now()) : null;
          const viewer = holder ?? strangerAt(request.ip, id);
          return { countedS: await takeReport({ db, now }, viewer, id, body) };
        },
      }),
      route({
        method: 'POST',
        url: '/api/embeds/:id/passes',
        access: 'user',
        summary: 'Let the frame that made this key play this one item',
        answer: answers.done,
        note: 'It lasts as long as the caller’s session, or until that approves another key.',
        params: idParams,
        body: object({ key: frameKey }),
        async handler({ caller, params, body }) {
          await requireOn();
          const item = await findVisibleItem(db, caller, params.id, KINDS);
          if (!(await mayWatch(db, caller, item, now())))
            throw refuse.because(
              'notEntitled',
              item.access === 'subscribers'
                ? t('This is for subscribers.')
                : t('Buy this to watch it.'),
            );
          await db.transaction((tx) => grantPass(tx, passOf(body.key, item.id), caller.sessionId));
          return {};
        },
      }),
    ],
  };
}
