import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { isStaff } from '@houselights/contracts/staff';
import { findItem, itemNotFound, type ItemRecord } from '../../catalogue/items';
import { onLineUp } from '../../catalogue/lineUps';
import { healthOf } from '../../live/health';
import { idParams, refuse, route, type Caller, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { attendeesCsv, countAttendees } from './attendees';
import { audienceFigures } from './audience';
import { salesFigures } from './sales';

/** The list holds people's addresses, so fewer may have it than may see the figures. */
const mayList = (caller: Caller, { ownerId }: ItemRecord): boolean =>
  caller.role === 'admin' || ownerId === caller.userId;

export function itemFiguresModule({ db }: Pick<Platform, 'db'>): ServerModule {
  async function find(caller: Caller, id: string): Promise<ItemRecord> {
    const item = await findItem(db, id);
    if (item?.kind !== 'video' && item?.kind !== 'program') throw itemNotFound();
    if (mayList(caller, item) || isStaff(caller, 'finance')) return item;
    if (await onLineUp(db, caller.userId, id)) return item;
    throw item.status === 'draft'
      ? itemNotFound()
      : refuse.forbidden(t('Only its owner and its artists can see these figures.'));
  }

  return {
    name: 'itemFigures',
    routes: [
      route({
        method: 'GET',
        url: '/api/studio/figures/:id',
        access: 'user',
        summary: 'Who watched and bought a show or a video',
        answer: answers.itemFigures,
        params: idParams,
        async handler({ caller, params }) {
          const item = await find(caller, params.id);
          return {
            data: {
              kind: item.show ? ('program' as const) : ('video' as const),
              title: item.title,
              ...(await audienceFigures(db, item)),
              ...(await salesFigures(db, item.id)),
              attendees: mayList(caller, item) ? await countAttendees(db, item.id) : null,
              health: await healthOf(db, item.id),
            },
          };
        },
      }),
      route({
        method: 'GET',
        url: '/api/studio/figures/:id/attendees.csv',
        access: 'user',
        summary: 'Those who have a ticket for a show or a video, for its owner',
        answer: ['text/csv'],
        params: idParams,
        async handler({ caller, params, reply }) {
          const item = await find(caller, params.id);
          if (!mayList(caller, item))
            throw refuse.forbidden(t('Only its owner can have the attendee list.'));
          const file = await attendeesCsv(db, item.id);
          reply.type('text/csv; charset=utf-8');
          reply.header('content-disposition', 'attachment; filename="attendees.csv"');
          return file;
        },
      }),
    ],
  };
}
