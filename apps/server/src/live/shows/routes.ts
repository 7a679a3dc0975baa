import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { HostedEvent } from '@houselights/contracts/live';
import { eventSchema, type EventValues } from '@houselights/contracts/schemas/hosting';
import type { Site } from '@houselights/contracts/site';
import { boolean, object, string, type InferType } from 'yup';
import type { Mailer } from '../../accounts/mail';
import { manages } from '../../catalogue/entitlements';
import { updateItem } from '../../catalogue/items';
import { onLineUp } from '../../catalogue/lineUps';
import {
  editFields,
  idParams,
  refuse,
  route,
  validate,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import { MAX_IMAGE_BYTES, type Images } from '../../platform/images';
import type { Limit, Limits } from '../../platform/limits';
import type { Queue, Tx } from '../../platform/platform';
import type { House } from './admission';
import { approvalRoutes } from './approvalRoutes';
import { followSite } from './following';
import { heldRoutes } from './heldRoutes';
import { createShow, createInstantLive, describeHosted, editShow, mergeShow } from './hosting';
import { followLeavers } from './leaving';
import { moveShow, setRehearsing, type Venue } from './lifecycle';
import { closeOverdueShows } from './overdue';
import { isoDate } from './schedule';
import { announce, checkHost, checkStage, findShow, lockShow, type Show } from './shows';

const SWEEP: Queue<object> = { name: 'events-sweep', retries: 0, retryDelayS: 0, timeLimitS: 600 };
const NEW_SHOWS: Limit = { what: 'new events', max: 60, windowS: 3600 };
const POSTER = { aspect: 2 / 3, maxWidth: 1280 };

const showBody = object({
  isInstant: boolean().default(false),
  title: string(),
  description: string(),
  timezone: string()
    .default('')
    .meta({ description: 'An IANA zone, or an abbreviation beside `ianaTimezone`.' }),
  ianaTimezone: string(),
  date: string().default('').meta({ description: '`MM/DD/YYYY` or `YYYY-MM-DD`.' }),
  time: string(),
  isPrivate: boolean(),
  payPerView: boolean(),
  priceIn: string(),
  coins: string().nullable(),
  price: string().nullable(),
  ticketLimit: string().nullable(),
});

/** The request, held to the form's own rules. */
function valuesOf(
  {
    ianaTimezone,
    timezone,
    date,
    coins,
    price,
    priceIn,
    ticketLimit,
    ...rest
  }: InferType<typeof showBody>,
  { fieldMinimums }: Site,
): EventValues {
  return validate(eventSchema(fieldMinimums), {
    ...rest,
    timezone: ianaTimezone || timezone,
    date: isoDate(date),
    priceIn: priceIn ?? (price && !Number(coins) ? 'price' : 'coins'),
    coins: coins ?? '0',
    price: price ?? '',
    ticketLimit: ticketLimit ?? '',
  }) as EventValues;
}

export function showsModule(
  stage: Venue,
  { images, limits, site, mailer }: { images: Images; limits: Limits; site: Site; mailer: Mailer },
  frontRowsOf: (showId: string) => Promise<HostedEvent['frontRows']>,
): ServerModule {
  const venue: House = { ...stage, site, mailer };
  const { db, jobs } = venue;
  jobs.handle(SWEEP, () => closeOverdueShows(venue), '* * * * *');

  followSite(venue);
  followLeavers(venue);

  async function hosted(caller: Caller, id: string): Promise<{ data: HostedEvent }> {
    const show = await findShow(db, id);
    if (!show) throw refuse.notFound(t('That event was not found.'));
    const frontRows = await frontRowsOf(id);
    const data = { ...(await describeHosted(venue, show)), ...(frontRows && { frontRows }) };
    if (manages(caller, show)) return { data };
    return {
      data: { ...data, stageOnly: (await onLineUp(db, caller.userId, id)) ? 'lineUp' : 'producer' },
    };
  }

  async function change(
    caller: Caller,
    id: string,
    work: (tx: Tx, show: Show) => Promise<void>,
    check = checkHost,
  ): Promise<{ data: HostedEvent }> {
    await check(db, caller, id);
    await db.transaction(async (tx) => work(tx, await lockShow(tx, id)));
    return hosted(caller, id);
  }

  const forHost = { access: 'user', params: idParams, answer: answers.hostedShow } as const;
  return {
    name: 'events',
    routes: [
      ...heldRoutes(venue),
      ...approvalRoutes(venue),
      route({
        method: 'POST',
        url: '/event/create',
        access: 'user',
        summary: 'Announce an event, or open an instant live',
        answer: answers.showCreated,
        note: 'The id is also the program’s. 403 for someone who may not host.',
        body: showBody,
        async handler({ caller, body }) {
          const values = body.isInstant ? null : valuesOf(body, site);
          await limits.spend(NEW_SHOWS, caller.userId);
          const _id = await db.transaction((tx) =>
            values
              ? createShow(tx, venue, caller, values)
              : createInstantLive(tx, venue, caller, body.ianaTimezone || body.timezone),
          );
          return { _id };
        },
      }),
      route({
        ...forHost,
        method: 'POST',
        url: '/event/:id/stop',
        summary: 'End a show; what was broadcast becomes its replay',
        handler: ({ caller, params }) =>
          change(caller, params.id, (tx, show) => moveShow(tx, venue, show, 'end'), checkStage),
      }),
      route({
        ...forHost,
        method: 'GET',
        url: '/api/events/:id',
        summary: 'An event as its host sees it',
        handler: ({ caller, params }) =>
          checkStage(db, caller, params.id).then(() => hosted(caller, params.id)),
      }),
      route({
        ...forHost,
        method: 'PUT',
        url: '/api/events/:id',
        summary: 'Edit or reschedule an event',
        body: showBody.omit(['isInstant']).shape(editFields),
        handler: ({ caller, params, body: { startedFrom, ...body } }) =>
          change(caller, params.id, async (tx, show) => {
            const sent = valuesOf({ ...body, isInstant: false }, site);
            await editShow(tx, venue, show, await mergeShow(tx, show, sent, startedFrom));
          }),
      }),
      route({
        ...forHost,
        method: 'PUT',
        url: '/api/events/:id/artwork',
        summary: 'Set an event’s poster, sent as the raw body',
        rawBody: { maxBytes: MAX_IMAGE_BYTES },
        async handler({ caller, params, request }) {
          await checkHost(db, caller, params.id);
          const artwork = await images.save(
            Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0),
            POSTER,
          );
          const replaced = await db.transaction(async (tx) => {
            const show = await lockShow(tx, params.id);
            await updateItem(tx, show.id, { artwork });
            await announce(tx, venue, show.id);
            return show.artwork;
          });
          if (replaced) await images.remove(replaced);
          return hosted(caller, params.id);
        },
      }),
      route({
        ...forHost,
        method: 'PUT',
        url: '/api/events/:id/rehearsal',
        summary: 'Begin or end a rehearsal, which only the host sees',
        note: 'For ten minutes after `false`, a picture goes on air however early it is.',
        body: object({ rehearsing: boolean().required() }),
        handler: ({ caller, params, body }) =>
          change(
            caller,
            params.id,
            (tx, show) => setRehearsing(tx, venue, show, body.rehearsing),
            checkStage,
          ),
      }),
      route({
        ...forHost,
        method: 'POST',
        url: '/api/events/:id/cancel',
        summary: 'Cancel an event, refund its tickets and tell its audience',
        handler: ({ caller, params }) =>
          change(caller, params.id, (tx, show) => moveShow(tx, venue, show, 'cancel')),
      }),
    ],
  };
}
