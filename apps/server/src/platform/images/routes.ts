import { object, string } from 'yup';
import { idField, route, type ServerModule } from '../http';
import type { Platform } from '../platform';
import { sendStored, type MediaStorage } from '../storage';
import { serveImagesFrom } from './StoredImage';

export function imagesModule(
  { config }: Pick<Platform, 'config'>,
  storage: MediaStorage,
): ServerModule {
  serveImagesFrom(config.mediaUrl);
  return {
    name: 'images',
    routes: [
      route({
        method: 'GET',
        url: '/media/images/:id/:file',
        access: 'public',
        summary: 'One width of a picture',
        answer: ['image/webp'],
        note: 'It never changes.',
        params: object({
          id: idField(),
          file: string()
            .matches(/^\d+\.webp$/)
            .required(),
        }),
        handler: ({ params, reply }) =>
          sendStored(
            storage,
            `images/${params.id}/${params.file}`,
            reply,
            'public, max-age=31536000, immutable',
          ),
      }),
    ],
  };
}
