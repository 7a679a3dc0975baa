import { answers } from '@houselights/contracts/answers';
import type { Site } from '@houselights/contracts/site';
import { object, string } from 'yup';
import { route, type Route } from '../../platform/http';
import { deletePage, listEditablePages } from '../../catalogue/information';
import type { Platform } from '../../platform/platform';

export function pageRoutes({ db, events }: Platform, site: Site): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/pages',
      access: 'admin',
      summary: 'Every information page, published or not',
      answer: answers.editablePages,
      handler: async () => ({ data: await listEditablePages(db, site) }),
    }),
    route({
      method: 'DELETE',
      url: '/api/pages/:slug',
      access: 'admin',
      summary: 'Delete an information page',
      answer: answers.done,
      note: 'A standard page goes back to its standard text.',
      params: object({ slug: string().required() }),
      async handler({ params }) {
        await db.transaction(async (tx) => {
          await deletePage(tx, params.slug);
          await events.emit(tx, 'publicContentChanged', undefined);
        });
        return {};
      },
    }),
  ];
}
