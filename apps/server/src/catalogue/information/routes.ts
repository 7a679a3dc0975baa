import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { URL_ID_PATTERN } from '@houselights/contracts/reservedNames';
import { pageSchema } from '@houselights/contracts/schemas/console';
import type { Site } from '@houselights/contracts/site';
import { object, string } from 'yup';
import { editFields, refuse, route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { followPages } from './links';
import { deletePage, editPage, findPage } from './service';

const params = object({ slug: string().matches(URL_ID_PATTERN).required() });

export async function informationModule(platform: Platform, site: Site): Promise<ServerModule> {
  const { db } = platform;
  const change = await followPages(platform, site);
  return {
    name: 'information',
    routes: [
      route({
        method: 'GET',
        url: '/api/pages/:slug',
        access: 'public',
        summary: 'An information page, such as `terms`',
        answer: answers.informationPage,
        note: 'The body is Markdown.',
        params,
        async handler({ params: { slug } }) {
          const page = await findPage(db, site, slug);
          if (!page) throw refuse.notFound(t('That page was not found.'));
          return { data: page };
        },
      }),
      route({
        method: 'PUT',
        url: '/api/pages/:slug',
        access: 'admin',
        staff: ['editor'],
        summary: 'Write or replace an information page',
        answer: answers.informationPage,
        params,
        body: pageSchema().omit(['slug']).shape(editFields),
        async handler({ params: { slug }, body: { startedFrom, ...sent } }) {
          const { title, body } = await change((tx) =>
            editPage(tx, site, { slug, ...sent }, startedFrom),
          );
          return { data: { slug, title, body } };
        },
      }),
      route({
        method: 'DELETE',
        url: '/api/pages/:slug',
        access: 'admin',
        staff: ['editor'],
        summary: 'Delete an information page',
        answer: answers.done,
        note: 'A standard page goes back to its standard text.',
        params: object({ slug: string().required() }),
        handler: ({ params }) => change((tx) => deletePage(tx, params.slug)).then(() => ({})),
      }),
    ],
  };
}
