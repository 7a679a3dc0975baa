/** Who may watch an item at this moment, and what they are shown. */
import { t } from '@houselights/contracts/i18n';
import { mayWatch } from '../../catalogue/entitlements';
import { findItem, type ItemRecord } from '../../catalogue/items';
import { refuse, Refused, type Caller } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { leaseHolder, leasesThatOpen } from './leases';
import { createStoredShowings, type Showing } from './showing';

/** Answers for a show that is on air, and gives null for any other. Access is already checked. */
export type OnAir = (
  show: ItemRecord,
  viewer: Pick<Caller, 'userId' | 'role'>,
) => Promise<Showing | null>;

export type Viewer = Pick<Caller, 'userId' | 'role' | 'staff'>;

interface Checks {
  showingFor(viewer: Pick<Caller, 'userId' | 'role'>, item: ItemRecord): Promise<Showing>;
  previewOf(item: ItemRecord): Promise<Showing>;
  /** What an address's holder is shown, or a refusal that says why not. */
  check(holder: string, id: string): Promise<Showing>;
  /** Those of the holders who are shown what every viewer is, in one query. */
  checkMany(holders: string[], id: string): Promise<{ holders: string[]; showing: Showing } | null>;
  holderOf(lease: string): Promise<Viewer>;
  stillAdmitted(leases: string[], id: string): Promise<string[]>;
}

/** Stands in a preview's address where a lease's id would. */
export const PREVIEW = 'preview';
/** The same, for what is free and plays with no login. */
export const ANYONE = 'anyone';
/** Owns nothing, so is shown what every viewer is, and never a rehearsal. */
const ANY_VIEWER = { userId: '', role: 'user' } as const;

export const nothingToPlay = (message: string): Refused => refuse.because('nothingToPlay', message);

export function createChecks(
  platform: Platform,
  storage: MediaStorage,
  onAir: OnAir,
  playsWithNoLogin: () => Promise<boolean>,
): Checks {
  const { db, now } = platform;
  const stored = createStoredShowings(platform, storage);

  async function playing(
    item: ItemRecord,
    viewer: Pick<Caller, 'userId' | 'role'>,
  ): Promise<Showing | null> {
    const { video, show } = item;
    if (!show) return stored(video?.assetId, item.id);
    return (await onAir(item, viewer)) ?? stored(show.state === 'replay' ? show.assetId : null);
  }

  async function showingFor(
    viewer: Pick<Caller, 'userId' | 'role'>,
    item: ItemRecord,
  ): Promise<Showing> {
    const { show } = item;
    // Before the ticket is asked for: those who had one have been refunded, and none is on sale.
    if (show?.state === 'cancelled') throw nothingToPlay(t('The show was cancelled.'));
    if (show?.state === 'ended') throw nothingToPlay(t('The show did not take place.'));
    if (!(await mayWatch(db, viewer, item, now()))) {
      const message =
        item.access === 'subscribers' ? t('This is for subscribers.') : t('Buy this to watch it.');
      throw refuse.because('notEntitled', message);
    }
    const showing = await playing(item, viewer);
    if (showing) return showing;
    if (show?.state === 'upcoming') throw nothingToPlay(t('The show has not started yet.'));
    throw nothingToPlay(
      show
        ? t('The show has nothing to play at the moment.')
        : t('The video is still being prepared.'),
    );
  }

  const isOpenToAll = async ({ status, access }: ItemRecord): Promise<boolean> =>
    status === 'published' && access === 'free' && (await playsWithNoLogin());

  async function showingForAll(item: ItemRecord): Promise<Showing> {
    if (!(await isOpenToAll(item))) throw refuse.because('notEntitled', t('Log in to watch'));
    const showing = await playing(item, ANY_VIEWER);
    if (!showing) throw nothingToPlay(t('There is nothing to play at the moment.'));
    return showing;
  }

  async function previewOf(item: ItemRecord): Promise<Showing> {
    const showing = await stored((item.video ?? item.show)?.previewAssetId);
    if (!showing) throw nothingToPlay(t('There is no preview yet.'));
    return showing;
  }

  async function check(holder: string, id: string): Promise<Showing> {
    const item = await findItem(db, id);
    if (!item) throw refuse.notFound(t('That item was not found.'));
    if (holder === PREVIEW) return previewOf(item);
    if (holder === ANYONE) return showingForAll(item);
    return showingFor(await holderOf(holder), item);
  }

  async function holderOf(lease: string): Promise<Viewer> {
    const viewer = await leaseHolder(db, lease, now());
    if (!viewer) throw refuse.forbidden(t('This playback address has lapsed. Ask for a new one.'));
    return viewer;
  }

  async function checkMany(
    holders: string[],
    id: string,
  ): Promise<{ holders: string[]; showing: Showing } | null> {
    const item = await findItem(db, id);
    const showing = item && (await playing(item, ANY_VIEWER));
    if (!showing) return null;
    const leases = holders.filter((holder) => holder !== PREVIEW && holder !== ANYONE);
    const all = holders.includes(ANYONE) && (await isOpenToAll(item)) ? [ANYONE] : [];
    return { showing, holders: [...all, ...(await leasesThatOpen(db, leases, id, now()))] };
  }

  async function stillAdmitted(leases: string[], id: string): Promise<string[]> {
    const admitted = new Set((await checkMany(leases, id))?.holders);
    for (const lease of leases.filter((one) => !admitted.has(one))) {
      try {
        await check(lease, id);
        admitted.add(lease);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
    }
    return [...admitted];
  }

  return { showingFor, previewOf, check, checkMany, holderOf, stillAdmitted };
}
