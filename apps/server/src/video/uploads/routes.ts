import { answers } from '@houselights/contracts/answers';
import { CATEGORIES } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { TICKET_PRICE_RANGE } from '@houselights/contracts/schemas/hosting';
import { boolean, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { idField, idParams, route, wholeNumber, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { tusRoutes } from './tus';
import { createVideo, followAsset, processingOf } from './videos';

const MAX_PRICE_COINS = 1_000_000;

const newVideo = () =>
  object({
    uploadId: idField(),
    title: string()
      .trim()
      .max(200)
      .required(() => t('The video needs a title.')),
    description: string().trim().max(5000).default(''),
    category: string().oneOf(CATEGORIES).nullable(),
    access: string()
      .oneOf(['free', 'subscribers', 'paid'] as const)
      .default('free'),
    priceCents: wholeNumber(TICKET_PRICE_RANGE.minCents, TICKET_PRICE_RANGE.maxCents).nullable(),
    priceCoins: wholeNumber(1, MAX_PRICE_COINS).nullable(),
    projection: string()
      .oneOf(['flat', '360'] as const)
      .default('flat'),
    publish: boolean().default(false),
  });

export function uploadsModule(platform: Platform, storage: MediaStorage): ServerModule {
  const { db, events } = platform;
  events.on('assetChanged', (tx, { asset }) => followAsset(tx, platform, asset));
  return {
    name: 'uploads',
    routes: [
      ...tusRoutes(platform, storage),
      route({
        method: 'POST',
        url: '/api/videos',
        access: 'artist',
        staff: ['editor'],
        summary: 'Make a video of a finished upload',
        answer: answers.created,
        note: 'It is a draft; with `publish`, only until it can be played.',
        status: 201,
        body: newVideo(),
        async handler({ caller, body, request }) {
          describeAct(request, { subject: body.title });
          return {
            data: { _id: await db.transaction((tx) => createVideo(tx, platform, caller, body)) },
          };
        },
      }),
      route({
        method: 'GET',
        url: '/api/videos/:id/processing',
        access: 'user',
        summary: 'Where the transcoding of your video stands',
        answer: answers.processing,
        params: idParams,
        handler: async ({ caller, params }) => ({
          data: await processingOf(db, caller, params.id),
        }),
      }),
    ],
  };
}
