import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import {
  captionSchema,
  previewSchema,
  secondsOf,
  stockSchema,
} from '@houselights/contracts/schemas/studio';
import { ARTWORK_ASPECTS, PICTURE_SLOTS } from '@houselights/contracts/studio';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { string } from 'yup';
import { channelVideos, findItem, updateItem } from '../../catalogue/items';
import {
  editFields,
  mergeEdit,
  idField,
  idParams,
  refuse,
  route,
  type Route,
} from '../../platform/http';
import { MAX_IMAGE_BYTES, type Images } from '../../platform/images';
import { cutPreview, findAsset, isPlayable } from '../../video/media';
import type { Platform } from '../../platform/platform';
import { changeItem, findManaged, wrong } from './managed';
import { saveStock } from './stock';

const MAX_GALLERY = 40;
const ITEM = '/api/studio/items/:id';
const change = { access: 'artist', answer: answers.done } as const;
const rawBody = { maxBytes: MAX_IMAGE_BYTES };
const fileOf = ({ body }: FastifyRequest): Buffer =>
  Buffer.isBuffer(body) ? body : Buffer.alloc(0);

/** The parts of an item that are saved apart from its form. */
export function partRoutes(platform: Platform, images: Images): Route[] {
  const { db, jobs } = platform;

  const channelRoute = (method: 'PUT' | 'DELETE', summary: string): Route =>
    route({
      ...change,
      method,
      url: '/api/admin/channels/:id/videos/:videoId',
      access: 'admin',
      summary,
      params: idParams.shape({ videoId: idField() }),
      handler: ({ caller, params: { id, videoId } }) =>
        changeItem(platform, caller, id, async (tx, { kind }) => {
          if (kind !== 'channel') throw refuse.notFound(t('That channel was not found.'));
          if (!(await findItem(tx, videoId))?.video)
            throw refuse.notFound(t('That video was not found.'));
          await tx
            .delete(channelVideos)
            .where(and(eq(channelVideos.channelId, id), eq(channelVideos.videoId, videoId)));
          if (method === 'PUT') await tx.insert(channelVideos).values({ channelId: id, videoId });
        }),
    });

  return [
    channelRoute('PUT', 'Put a video in a channel'),
    channelRoute('DELETE', 'Take a video out of a channel'),
    route({
      ...change,
      method: 'PUT',
      url: `${ITEM}/pictures/:slot`,
      summary: 'Set an item’s picture',
      params: idParams.shape({ slot: string().oneOf(PICTURE_SLOTS).required() }),
      rawBody,
      async handler({ caller, params: { id, slot }, request }) {
        const { kind } = await findManaged(db, caller, id);
        const aspect = { artwork: ARTWORK_ASPECTS[kind], backdrop: 16 / 9, panorama: 2 }[slot];
        const image = await images.save(fileOf(request), { aspect });
        // The old file stays: other items and cached pages may show it.
        return changeItem(platform, caller, id, (tx) => updateItem(tx, id, { [slot]: image }));
      },
    }),
    route({
      ...change,
      method: 'POST',
      url: `${ITEM}/gallery`,
      summary: 'Add a picture to a gallery',
      params: idParams,
      query: captionSchema(),
      rawBody,
      async handler({ caller, params: { id }, query: { caption }, request }) {
        if ((await findManaged(db, caller, id)).gallery.length >= MAX_GALLERY)
          throw refuse.conflict(
            t(
              '{count, plural, one {A gallery holds # picture at most.} other {A gallery holds # pictures at most.}}',
              { count: MAX_GALLERY },
            ),
          );
        const image = await images.save(fileOf(request));
        return changeItem(platform, caller, id, (tx, { gallery }) =>
          updateItem(tx, id, { gallery: [...gallery, { image, caption }] }),
        );
      },
    }),
    route({
      ...change,
      method: 'PUT',
      url: `${ITEM}/gallery/:imageId`,
      summary: 'Change a picture’s caption',
      params: idParams.shape({ imageId: idField() }),
      body: captionSchema().shape(editFields),
      handler: ({ caller, params: { id, imageId }, body: { startedFrom, ...sent } }) =>
        changeItem(platform, caller, id, (tx, { gallery }) => {
          const picture = gallery.find(({ image }) => image.id === imageId);
          if (!picture) throw refuse.notFound(t('That picture was not found.'));
          const changed = { ...picture, ...mergeEdit(picture, sent, startedFrom) };
          return updateItem(tx, id, {
            gallery: gallery.map((one) => (one === picture ? changed : one)),
          });
        }),
    }),
    route({
      ...change,
      method: 'DELETE',
      url: `${ITEM}/gallery/:imageId`,
      summary: 'Remove a picture from a gallery',
      params: idParams.shape({ imageId: idField() }),
      handler: ({ caller, params: { id, imageId } }) =>
        changeItem(platform, caller, id, (tx, { gallery }) =>
          updateItem(tx, id, { gallery: gallery.filter(({ image }) => image.id !== imageId) }),
        ),
    }),
    route({
      ...change,
      method: 'PUT',
      url: `${ITEM}/preview`,
      summary: 'Choose a video’s preview',
      params: idParams,
      body: previewSchema(),
      handler: ({ caller, params: { id }, body }) =>
        changeItem(platform, caller, id, async (tx, { video }) => {
          const asset = video?.assetId ? await findAsset(tx, video.assetId) : undefined;
          if (!isPlayable(asset))
            throw refuse.conflict(t('A preview can be chosen once the video can be played.'));
          const [startS, endS] = [secondsOf(body.from), secondsOf(body.to)];
          if (endS > Math.ceil(asset.durationS))
            throw wrong('to', t('The video ends before that.'));
          await cutPreview(tx, jobs, asset, {
            startS,
            lengthS: Math.min(endS, asset.durationS) - startS,
          });
        }),
    }),
    route({
      ...change,
      method: 'PUT',
      url: `${ITEM}/stock`,
      summary: 'Set a garment’s sizes and stock',
      params: idParams,
      body: stockSchema().shape(editFields),
      handler: ({ caller, params: { id }, body }) =>
        changeItem(platform, caller, id, async (tx, { physical }) => {
          if (!physical) throw refuse.conflict(t('Only clothes that are sent by post have stock.'));
          await saveStock(tx, id, body);
        }),
    }),
  ];
}
