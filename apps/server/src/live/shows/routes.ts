import { answers } from '@houselights/contracts/answers';
import type { HostedEvent } from '@houselights/contracts/live';
import { eventSchema, type EventValues } from '@houselights/contracts/schemas/hosting';
import { and, eq, inArray } from 'drizzle-orm';
import { boolean, object, string, type InferType } from 'yup';
import { items, shows, updateItem } from '../../catalogue/items';
import {
  idParams,
  refuse,
  route,
  validate,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import { MAX_IMAGE_BYTES, type Images } from '../../platform/images';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { createShow, createInstantLive, describeHosted, editShow } from './hosting';
import { cancelShow, closeOverdueShows, endShow, setRehearsing } from './lifecycle';
import { isoDate } from './schedule';
import { announce, checkHost, findShow, lockShow, type Show } from './shows';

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
function valuesOf({
  ianaTimezone,
  timezone,
  date,
  coins,
  price,
  priceIn,
  ticketLimit,
  ...rest
}: InferType<typeof showBody>): EventValues {
  return validate(eventSchema(), {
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
  platform: Platform,
  { images, limits }: { images: Images; limits: Limits },
): ServerModule {
  const { db, jobs, events, now } = platform;
  jobs.handle(SWEEP, () => closeOverdueShows(platform), '* * * * *');

  events.on('accountErasing', async (tx, { userId }) => {
    const open = await tx
      .select({ title: items.title })
      .from(items)
      .innerJoin(shows, eq(shows.itemId, items.id))
      .where(and(eq(items.ownerId, userId), inArray(shows.state, ['upcoming', 'live'])));
    if (open[0])
      throw refuse.conflict(`End or cancel “${open[0].title}” before you delete your account.`);
  });

  async function hosted(id: string): Promise<{ data: HostedEvent }> {
    const show = await findShow(db, id);
    if (!show) throw refuse.notFound('That event');
    return { data: await describeHosted(db, show, now()) };
  }

  async function change(
    caller: Caller,
    id: string,
    work: (tx: Tx, show: Show) => Promise<void>,
  ): Promise<{ data: HostedEvent }> {
    await checkHost(db, caller, id);
    await db.transaction(async (tx) => work(tx, await lockShow(tx, id)));
    return hosted(id);
  }

  const forHost = { access: 'user', params: idParams, answer: answers.hostedShow } as const;
  return {
    name: 'events',
    routes: [
      route({
        method: 'POST',
        url: '/event/create',
        access: 'user',
        summary: 'Announce an event, or open an instant live',
        answer: answers.showCreated,
        note: 'The id is also the program’s. 403 without a subscription.',
        body: showBody,
        async handler({ caller, body }) {
          const values = body.isInstant ? null : valuesOf(body);
          await limits.spend(NEW_SHOWS, caller.userId);
          const _id = await db.transaction((tx) =>
            values
              ? createShow(tx, platform, caller, values)
              : createInstantLive(tx, platform, caller, body.ianaTimezone || body.timezone),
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
          change(caller, params.id, (tx, show) => endShow(tx, platform, show)),
      }),
      route({
        ...forHost,
        method: 'GET',
        url: '/api/events/:id',
        summary: 'An event as its host sees it',
        handler: ({ caller, params }) =>
          checkHost(db, caller, params.id).then(() => hosted(params.id)),
      }),
      route({
        ...forHost,
        method: 'PUT',
        url: '/api/events/:id',
        summary: 'Edit or reschedule an event',
        body: showBody.omit(['isInstant']),
        handler: ({ caller, params, body }) =>
          change(caller, params.id, (tx, show) =>
            editShow(tx, platform, show, valuesOf({ ...body, isInstant: false })),
          ),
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
            await announce(tx, platform, show.id);
            return show.artwork;
          });
          if (replaced) await images.remove(replaced);
          return hosted(params.id);
        },
      }),
      route({
        ...forHost,
        method: 'PUT',
        url: '/api/events/:id/rehearsal',
        summary: 'Begin or end a rehearsal, which only the host sees',
        body: object({ rehearsing: boolean().required() }),
        handler: ({ caller, params, body }) =>
          change(caller, params.id, (tx, show) =>
            setRehearsing(tx, platform, show, body.rehearsing),
          ),
      }),
      route({
        ...forHost,
        method: 'POST',
        url: '/api/events/:id/cancel',
        summary: 'Cancel an event, refund its tickets and tell its audience',
        handler: ({ caller, params }) =>
          change(caller, params.id, (tx, show) => cancelShow(tx, platform, show)),
      }),
    ],
  };
}
