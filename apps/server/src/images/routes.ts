import { object, string } from 'yup';
import { idField, route, type ServerModule } from '../http';
import { sendStored, type MediaStore } from '../store';

export function imagesModule(store: MediaStore): ServerModule {
  return {
    name: 'images',
    routes: [
      route({
        method: 'GET',
        url: '/media/images/:id/:file',
        access: 'public',
        summary: 'One width of a picture',
        answers: 'A WebP file that never changes.',
        params: object({
          id: idField(),
          file: string()
            .matches(/^\d+\.webp$/)
            .required(),
        }),
        handler: ({ params, reply }) =>
          sendStored(
            store,
            `images/${params.id}/${params.file}`,
            reply,
            'public, max-age=31536000, immutable',
          ),
      }),
    ],
  };
}
