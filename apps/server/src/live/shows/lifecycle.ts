import { t } from '@houselights/contracts/i18n';
import { EARLY_MINUTES } from '@houselights/contracts/live';
import { beginReplayWindows, holdersOf } from '../../catalogue/entitlements';
import { updateItem, type ShowNews } from '../../catalogue/items';
import { countBuyers, type Checkout } from '../../money/checkout';
import { countSeats } from '../../money/tickets';
import { refuse } from '../../platform/http';
import { readSettings, setting, type Db, type Platform, type Tx } from '../../platform/platform';
import { discardAsset } from '../../video/media';
import { airedS, discardTake, endTake, findTake } from '../takes';
import { outcomeOf, phaseOf, type Facts, type Move, type Phase } from './life';
import { announce, lockTickets, updateHosting, type Show } from './shows';
import { openStageDoor, type StageDoor } from './stageDoor';

/** What a show's life works with. */
export interface Venue extends Platform {
  checkout: Pick<Checkout, 'releaseShow' | 'refundAll'>;
  /** A sold show that ends sooner than this is held for the operator. */
  minMinutes: number;
  maxBroadcasts: number;
  stageDoor: StageDoor;
}

export function openVenue(platform: Platform, checkout: Venue['checkout']): Venue {
  const given = readSettings(platform.config.env, {
    MIN_SHOW_MINUTES: setting.integer(0, 720).default(5),
    MAX_BROADCASTS: setting.integer(1, 10_000).default(10),
  });
  return {
    ...platform,
    checkout,
    minMinutes: given.MIN_SHOW_MINUTES,
    maxBroadcasts: given.MAX_BROADCASTS,
    stageDoor: openStageDoor(platform),
  };
}

const EARLY_MS = EARLY_MINUTES * 60_000;
/** Time enough to start the encoder after saying so. */
const GO_AHEAD_MS = 10 * 60_000;
const OFF_AIR = { broadcastId: null, signal: null, rehearsing: false, soundCheck: false };

const isEarly = ({ state, startsAt }: Show, now: Date): boolean =>
  state === 'upcoming' && startsAt.getTime() - now.getTime() > EARLY_MS;

export const needsGoAhead = (show: Show, now: Date): boolean =>
  isEarly(show, now) && Number(show.hosting.goAheadUntil) < now.getTime();

export const tell = (tx: Tx, { events }: Platform, { id }: Show, news: ShowNews): Promise<void> =>
  events.emit(tx, 'showNews', { showId: id, news });

/** Each buyer gets one mail, with both the news and their refund. */
export async function tellAndRefund(
  tx: Tx,
  { checkout, events }: Venue,
  { id, title }: Show,
  news: Extract<ShowNews, 'cancelled' | 'takenDown' | 'refunded' | 'madeFree'>,
): Promise<void> {
  const why = news === 'refunded' ? 'cutShort' : news;
  const refunded = await checkout.refundAll(tx, id, { why, title, withNews: true });
  await events.emit(tx, 'showNews', { showId: id, news, refunded });
}

export async function factsOf(db: Db, { minMinutes }: Venue, { id }: Show): Promise<Facts> {
  const lengthS = await airedS(db, id);
  return {
    ticketed: (await countSeats(db, id)) > 0 || (await holdersOf(db, id)).length > 0,
    sold: (await countBuyers(db, id)) > 0,
    footage: lengthS === 0 ? 'none' : lengthS < minMinutes * 60 ? 'tooShort' : 'enough',
  };
}

async function closeStage(tx: Tx, venue: Venue, show: Show, held: boolean): Promise<void> {
  const take = await findTake(tx, show.id);
  if (take?.state === 'open') await endTake(tx, venue, take);
  await updateHosting(tx, show.id, OFF_AIR);
  // One that was held has ended before.
  if (show.state !== 'replay') await beginReplayWindows(tx, show.id, venue.now());
  // A replay has no seats to run out of.
  await updateItem(tx, show.id, { show: { state: 'replay', held, ticketsLeft: null } });
}

type Entry = (tx: Tx, venue: Venue, show: Show, how: { from: Phase; move: Move }) => Promise<void>;

/** What entering each phase does. */
const ENTER: Record<Phase, Entry> = {
  // An encoder that is connected stays so, and its next segment begins a new take.
  async announced(tx, venue, { id }) {
    await discardTake(tx, venue, id);
    await updateHosting(tx, id, { rehearsing: false, soundCheck: false });
  },

  async rehearsing(tx, venue, { id }) {
    await discardTake(tx, venue, id);
  },

  async onAir(tx, venue, show) {
    const now = venue.now();
    const early = isEarly(show, now);
    await updateHosting(tx, show.id, { awaitedUntil: early ? null : show.startsAt });
    const startsAt = now < show.startsAt ? now : show.startsAt;
    await updateItem(tx, show.id, { show: { state: 'live', startsAt } });
    if (early) await tell(tx, venue, show, 'startedEarly');
  },

  async held(tx, venue, show) {
    await closeStage(tx, venue, show, true);
    await tell(tx, venue, show, 'held');
  },

  async replay(tx, venue, show, { from }) {
    await closeStage(tx, venue, show, false);
    if (from === 'held') await tell(tx, venue, show, 'paidOut');
    await venue.checkout.releaseShow(tx, show.id);
  },

  async missed(tx, venue, show) {
    await discardTake(tx, venue, show.id);
    await updateHosting(tx, show.id, OFF_AIR);
    await updateItem(tx, show.id, { listed: false, featuredRank: null, show: { state: 'ended' } });
    await tell(tx, venue, show, 'missed');
  },

  async cancelled(tx, venue, show, { from, move }) {
    await discardTake(tx, venue, show.id);
    await updateHosting(tx, show.id, OFF_AIR);
    await updateItem(tx, show.id, {
      featuredRank: null,
      show: { state: 'cancelled', held: false, assetId: null },
    });
    if (show.assetId) await discardAsset(tx, venue.jobs, show.assetId);
    const news = move === 'takeDown' ? 'takenDown' : from === 'held' ? 'refunded' : 'cancelled';
    await tellAndRefund(tx, venue, show, news);
  },
};

/** The one way in which a show changes phase. The caller holds its lock. */
export async function moveShow(tx: Tx, venue: Venue, locked: Show, move: Move): Promise<void> {
  const show = await lockTickets(tx, locked);
  const from = phaseOf(show, venue.now());
  const to = outcomeOf(from, move, await factsOf(tx, venue, show));
  if (typeof to !== 'string') throw refuse.conflict(to.refusal);
  if (to === from) return;
  await ENTER[to](tx, venue, show, { from, move });
  await announce(tx, venue, show.id);
}

/** The host's word. Ending a rehearsal also lets the next picture go on air, however early it is. */
export async function setRehearsing(
  tx: Tx,
  venue: Venue,
  show: Show,
  rehearsing: boolean,
): Promise<void> {
  if (!rehearsing && show.approval && show.state === 'upcoming')
    throw refuse.conflict(t('This show can go on air once an admin has approved it.'));
  await moveShow(tx, venue, show, rehearsing ? 'rehearse' : 'stopRehearsing');
  if (show.state !== 'upcoming') return;
  const goAheadUntil = rehearsing ? null : new Date(venue.now().getTime() + GO_AHEAD_MS);
  await updateHosting(tx, show.id, { rehearsing, soundCheck: false, goAheadUntil });
}

/** Whether a picture that begins now is a rehearsal. One that is early is, without the host's word. */
export async function greetPicture(tx: Tx, venue: Venue, show: Show): Promise<boolean> {
  const now = venue.now();
  const phase = phaseOf(show, now);
  if (phase !== 'announced') return phase === 'rehearsing';
  const soundCheck = show.approval !== null || needsGoAhead(show, now);
  if (soundCheck) await moveShow(tx, venue, show, 'rehearse');
  // A rehearsal whose server died was never cleared away.
  else if ((await findTake(tx, show.id))?.kind === 'rehearsal')
    await discardTake(tx, venue, show.id);
  await updateHosting(tx, show.id, { soundCheck, ...(soundCheck && { heardAt: now }) });
  return soundCheck;
}
