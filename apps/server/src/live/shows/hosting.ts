import { hasTokens } from '@houselights/contracts/currency';
import { t, unmarked } from '@houselights/contracts/i18n';
import type { HostedEvent } from '@houselights/contracts/live';
import type { EventValues } from '@houselights/contracts/schemas/hosting';
import { priceAsTyped, priceCents, priceInWords } from '@houselights/contracts/schemas/typed';
import { and, eq, inArray } from 'drizzle-orm';
import {
  createItem,
  findItem,
  items,
  shows,
  updateItem,
  type NewItem,
} from '../../catalogue/items';
import { countTickets } from '../../money/checkout';
import { countSeats } from '../../money/tickets';
import { mergeEdit, refuse, type Caller } from '../../platform/http';
import { toImage } from '../../platform/images';
import type { Db, Tx } from '../../platform/platform';
import type { UserRow } from '../../accounts/users';
import { problemOf } from '../../platform/languages';
import { admitHost, askApproval, needsApproval, type House } from './admission';
import { changeAccess } from './following';
import { outcomeOf, phaseOf } from './life';
import { factsOf, needsGoAhead, tell, type Venue } from './lifecycle';
import { instantOf, isIanaZone, wallClock } from './schedule';
import { announce, isOpen, lockTickets, signalOf, updateHosting, type Show } from './shows';
import { hostings } from './tables';

/** Times are given to the minute, so "now" may be a little behind. */
const JUST_PAST_MS = 60_000;

export async function instantLiveOf(db: Db, userId: string): Promise<string | null> {
  const [running] = await db
    .select({ id: items.id })
    .from(items)
    .innerJoin(shows, eq(shows.itemId, items.id))
    .innerJoin(hostings, eq(hostings.showId, items.id))
    .where(
      and(
        eq(items.ownerId, userId),
        eq(items.kind, 'program'),
        hostings.isInstant,
        inArray(shows.state, ['upcoming', 'live']),
      ),
    );
  return running?.id ?? null;
}

async function hostedBy(tx: Tx, user: UserRow, now: Date): Promise<NewItem> {
  const star = user.linkedArtistId ? await findItem(tx, user.linkedArtistId) : undefined;
  return {
    kind: 'program',
    status: 'published',
    publishedAt: now,
    title: unmarked(
      t('{name} live', { name: star?.title ?? user.userName, context: 'first title of a show' }),
    ),
    ownerId: user.id,
    starId: star?.id,
    category: star?.category,
    backdrop: star?.backdrop,
  };
}

function comingStart(values: EventValues, now: Date): Date {
  const startsAt = instantOf(values);
  if (startsAt.getTime() > now.getTime() - JUST_PAST_MS) return startsAt;
  const message = t('That time has already passed.');
  throw refuse.invalid(message, { date: message });
}

function listing({
  title,
  description,
  isPrivate,
  payPerView,
  priceIn,
  coins,
  price,
}: EventValues): Partial<Omit<NewItem, 'show'>> {
  return {
    title,
    description,
    listed: !isPrivate,
    access: payPerView ? 'paid' : 'free',
    priceCents: payPerView && priceIn === 'price' ? priceCents(price) : null,
    priceCoins: payPerView && priceIn === 'coins' ? Number(coins) : null,
  };
}

/** A free show has no tickets to count. */
const limitOf = ({ payPerView, ticketLimit }: EventValues): number | null =>
  payPerView && ticketLimit ? Number(ticketLimit) : null;

/** A user has one instant live at a time: asking again gives the same one. */
export async function createInstantLive(
  tx: Tx,
  house: House,
  caller: Caller,
  zone: string,
): Promise<string> {
  const now = house.now();
  const user = await admitHost(tx, house, caller);
  const running = await instantLiveOf(tx, user.id);
  if (running) return running;
  const show = { startsAt: now, timezone: isIanaZone(zone) ? zone : 'UTC' };
  const id = await createItem(tx, { ...(await hostedBy(tx, user, now)), show });
  await updateHosting(tx, id, { isInstant: true });
  if (needsApproval(house.site, user)) await askApproval(tx, house, id);
  await announce(tx, house, id);
  return id;
}

export async function createShow(
  tx: Tx,
  house: House,
  caller: Caller,
  values: EventValues,
): Promise<string> {
  const now = house.now();
  const user = await admitHost(tx, house, caller);
  const ticketLimit = limitOf(values);
  const show = {
    startsAt: comingStart(values, now),
    timezone: values.timezone,
    ticketsLeft: ticketLimit,
  };
  const id = await createItem(tx, {
    ...(await hostedBy(tx, user, now)),
    ...listing(values),
    show,
  });
  await updateHosting(tx, id, { ticketLimit });
  if (needsApproval(house.site, user)) await askApproval(tx, house, id);
  await announce(tx, house, id);
  return id;
}

function formOf(show: Show, ticketsSold: number): EventValues {
  return {
    ...wallClock(show.startsAt, show.timezone),
    title: show.title,
    description: show.description,
    isPrivate: !show.listed,
    payPerView: show.access === 'paid',
    priceIn: show.priceCents === null && hasTokens() ? 'coins' : 'price',
    coins: String(show.priceCoins ?? 0),
    price: show.priceCents === null ? '' : priceAsTyped(show.priceCents),
    ticketLimit:
      show.ticketsLeft === null
        ? ''
        : String(show.hosting.ticketLimit ?? show.ticketsLeft + ticketsSold),
  };
}

/** Host Event's form, with what others have changed since it was opened. */
export async function mergeShow(
  tx: Tx,
  show: Show,
  sent: EventValues,
  startedFrom?: Record<string, unknown>,
): Promise<EventValues> {
  return mergeEdit(formOf(show, await countSeats(tx, show.id)), sent, startedFrom, {
    together: [
      {
        fields: ['date', 'time', 'timezone'],
        say: ({ date, time, timezone }) =>
          t('{date} at {time} ({timezone})', { date, time, timezone }),
      },
      {
        fields: ['payPerView', 'priceIn', 'price', 'coins'],
        say: (values) =>
          values.payPerView
            ? t('{price} a ticket', { price: priceInWords(values) })
            : t('without tickets'),
      },
    ],
  });
}

export async function editShow(
  tx: Tx,
  venue: House,
  found: Show,
  values: EventValues,
): Promise<void> {
  // The form cannot say "for subscribers", so saving it must not open such a show to all.
  const unpaid = found.access === 'subscribers' ? found.access : 'free';
  const access = values.payPerView ? 'paid' : unpaid;
  await changeAccess(tx, venue, found, access);
  const show = await lockTickets(tx, found);
  const before = wallClock(show.startsAt, show.timezone);
  const moved = instantOf(values).getTime() !== instantOf(before).getTime();
  if (moved && show.state !== 'upcoming') {
    const message = t('The time cannot change once the show has begun.');
    throw refuse.conflict(message, { date: message });
  }
  const [ticketLimit, taken] = [
    isOpen(show) ? limitOf(values) : null,
    await countTickets(tx, show.id),
  ];
  if (ticketLimit !== null && ticketLimit < taken) {
    const message = t(
      '{taken, plural, one {# ticket is already taken, so the limit cannot be lower.} other {# tickets are already taken, so the limit cannot be lower.}}',
      { taken },
    );
    throw refuse.conflict(message, { ticketLimit: message });
  }
  const startsAt = moved ? comingStart(values, venue.now()) : show.startsAt;
  const ticketsLeft = ticketLimit === null ? null : ticketLimit - taken;
  await updateItem(tx, show.id, {
    ...listing(values),
    access,
    show: { startsAt, timezone: values.timezone, ticketsLeft },
  });
  await updateHosting(tx, show.id, { ticketLimit });
  if (show.approval === 'declined' && isOpen(show)) await askApproval(tx, venue, show.id);
  if (moved) await tell(tx, venue, show, 'moved');
  await announce(tx, venue, show.id);
}

export async function describeHosted(venue: Venue, show: Show): Promise<HostedEvent> {
  const [{ db }, { hosting }, now] = [venue, show, venue.now()];
  const phase = phaseOf(show, now);
  const short =
    phase === 'onAir' && outcomeOf(phase, 'end', await factsOf(db, venue, show)) === 'held';
  const ticketsSold = await countSeats(db, show.id);
  return {
    _id: show.id,
    values: formOf(show, ticketsSold),
    artwork: toImage(show.artwork),
    state: show.state,
    startsAt: show.startsAt.toISOString(),
    isInstant: hosting.isInstant,
    rehearsing: phase === 'rehearsing',
    early: needsGoAhead(show, now),
    shortOfMinutes: short ? venue.minMinutes : null,
    ticketsSold,
    signal: signalOf(show, now),
    problem: problemOf(hosting),
    ...(show.approval &&
      isOpen(show) && { approval: { status: show.approval, note: hosting.approvalNote } }),
  };
}
