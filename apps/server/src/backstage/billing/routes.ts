import { answers } from '@houselights/contracts/answers';
import { list, t } from '@houselights/contracts/i18n';
import { MOST_PARTS, type LineUpPlace } from '@houselights/contracts/lineUps';
import { lineUpProblem } from '@houselights/contracts/schemas/lineUps';
import { isStaff } from '@houselights/contracts/staff';
import { and, eq, inArray } from 'drizzle-orm';
import { array, boolean, number, object, type InferType } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { items } from '../../catalogue/items';
import { changeLineUp, lineUpOf, setShared, type Place } from '../../catalogue/lineUps';
import {
  editFields,
  idField,
  idParams,
  mergeEdit,
  pageQuery,
  refuse,
  route,
  searchQuery,
  takeTurns,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { starsNamed } from '../artists';
import { billingsOf, describeLineUp } from './reading';
import { actsForSite, findSubject, type Subject } from './subjects';

const STARS_OFFERED = 40;

const lineUpBody = object({
  places: array(
    object({
      starId: idField().required().lowercase(),
      parts: number()
        .required()
        .meta({
          description: `Its weight against the others: a whole number from 1 to ${MOST_PARTS}.`,
        }),
    }).required(),
  ).required(),
  shared: boolean().meta({
    description: 'For a channel or a venue with no places: whether it pays the artists in it.',
  }),
  ...editFields,
});

const bare = (places: LineUpPlace[]): LineUpPlace[] =>
  places.map(({ starId, parts }) => ({ starId, parts }));

const inWords = (places: Place[]): string =>
  list(places.map(({ title, parts }) => `${title} (${parts})`)) || t('none', { context: 'is now' });

const wrong = (message: string): Error => refuse.invalid(message, { places: message });

/** A star that is not public yet is the operator's to know of. */
const visibleStars = (caller: Caller, search?: string) =>
  and(starsNamed(search), isStaff(caller, 'finance') ? undefined : eq(items.status, 'published'));

async function saveLineUp(
  tx: Tx,
  platform: Platform,
  caller: Caller,
  subject: Subject,
  { startedFrom, ...sent }: InferType<typeof lineUpBody>,
): Promise<void> {
  if (subject.may === 'nothing')
    throw refuse.forbidden(t('Only the site’s operator can change this line-up.'));
  const problem = lineUpProblem(sent.places);
  if (problem) throw wrong(problem);
  const stored = { places: bare(subject.places), shared: subject.shared ?? false };
  const { places, shared } = mergeEdit(
    stored,
    { places: bare(sent.places), shared: sent.shared ?? stored.shared },
    startedFrom,
    { words: { places: inWords(subject.places) } },
  );
  const added = places
    .map(({ starId }) => starId)
    .filter((id) => !stored.places.some(({ starId }) => starId === id));
  if ((await tx.$count(items, and(inArray(items.id, added), visibleStars(caller)))) < added.length)
    throw wrong(t('Choose a star from the list.'));
  await changeLineUp(tx, platform, subject.id, places, subject.may === 'all');
  if (subject.shared === null || shared === subject.shared) return;
  if (subject.may !== 'all')
    throw refuse.forbidden(t('Only the site’s operator can change this line-up.'));
  await setShared(tx, subject.id, shared);
}

export function billingModule(platform: Platform): ServerModule {
  const { db, fanout } = platform;
  const ofSubject = { url: '/api/studio/line-ups/:id', access: 'user', params: idParams } as const;
  const read = async (caller: Caller, id: string) => ({
    data: await describeLineUp(db, await findSubject(db, caller, id)),
  });
  return {
    name: 'lineUps',
    routes: [
      route({
        ...ofSubject,
        method: 'GET',
        summary: 'The line-up of an item or an offer, and whom a sale pays',
        answer: answers.lineUp,
        handler: ({ caller, params }) => read(caller, params.id),
      }),
      route({
        ...ofSubject,
        method: 'PUT',
        summary: 'Set a line-up',
        answer: answers.lineUp,
        note: 'No places removes it. Orders that have been made keep their shares.',
        body: lineUpBody,
        async handler({ caller, params: { id }, body, request }) {
          await db.transaction(async (tx) => {
            await takeTurns(tx, `line-up ${id}`);
            const subject = await findSubject(tx, caller, id);
            await saveLineUp(tx, platform, caller, subject, body);
            if (subject.may === 'all' && !(await actsForSite(tx, caller, id, subject.items)))
              throw refuse.forbidden(t('Only the site’s operator can change this line-up.'));
            if (subject.kind === 'program') await fanout.publish(tx, 'showChanged', { showId: id });
            const now = inWords(await lineUpOf(tx, id));
            describeAct(request, {
              subject: `${subject.title}: ${inWords(subject.places)} → ${now}`,
            });
          });
          return read(caller, id);
        },
      }),
      route({
        method: 'GET',
        url: '/api/studio/line-ups',
        access: 'user',
        summary: 'The shows, videos and offers whose line-up has your star',
        answer: answers.billingPage,
        query: pageQuery,
        handler: ({ caller: { linkedArtistId }, query }) =>
          linkedArtistId ? billingsOf(db, linkedArtistId, query) : { data: [], total: 0 },
      }),
      route({
        method: 'GET',
        url: '/api/studio/stars',
        access: 'user',
        summary: 'Stars that a line-up can take, by name',
        answer: answers.namedOffers,
        query: searchQuery.pick(['search']),
        handler: async ({ caller, query }) => ({
          data: await db
            .select({ _id: items.id, title: items.title })
            .from(items)
            .where(visibleStars(caller, query.search))
            .orderBy(items.searchTitle)
            .limit(STARS_OFFERED),
        }),
      }),
    ],
  };
}
