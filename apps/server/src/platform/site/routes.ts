import { answers } from '@houselights/contracts/answers';
import type { Site } from '@houselights/contracts/site';
import { object, string } from 'yup';
import { route, type ServerModule } from '../http';
import { sendStored, type MediaStorage } from '../storage';

/** An SVG that is opened by itself is a page of this site, so it may run and fetch nothing. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

export function siteModule(site: Site, storage: MediaStorage): ServerModule {
  return {
    name: 'site',
    routes: [
      route({
        method: 'GET',
        url: '/api/site',
        access: 'public',
        summary: 'The name, brand, links and other public settings',
        answer: answers.site,
        handler: () => ({ data: site }),
      }),
      route({
        method: 'GET',
        url: '/media/brand/:file',
        access: 'public',
        summary: 'A font or a picture of the brand',
        answer: ['font/woff2', 'image/webp', 'image/svg+xml'],
        note: 'It never changes.',
        params: object({
          file: string()
            .matches(/^[\da-f]{32}\.(woff2|webp|svg)$/)
            .required(),
        }),
        handler: ({ params, reply }) =>
          sendStored(
            storage,
            `brand/${params.file}`,
            reply.header('content-security-policy', INERT),
            'public, max-age=31536000, immutable',
          ),
      }),
    ],
  };
}
