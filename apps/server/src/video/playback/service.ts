import { t } from '@houselights/contracts/i18n';
import type { Playback } from '@houselights/contracts/media';
import { min } from 'date-fns/min';
import { findVisibleItem, isAudience, waysInUse } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import { sameSignature } from '../../platform/secrets';
import { sign, watchingTimeS } from '../media';
import { readSettings, setting, type Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { ANYONE, createChecks, nothingToPlay, PREVIEW, type OnAir, type Viewer } from './checks';
import { createCrowds } from './crowds';
import { createDoor, type Door } from './door';
import { cueLease, holdsLease, secondsAfter } from './leases';
import { createOverflow, isOnStage, type Overflow } from './overflow';
import { holdPlace } from './places';
import { MASTER_PLAYLIST, type Showing } from './showing';
import { watchStrain } from './strain';

export type PlayableKind = 'video' | 'program';

interface Address {
  holder: string;
  id: string;
  signature: string;
}

export interface Playbacks {
  open(caller: Caller, kind: PlayableKind, id: string, origin: string): Promise<Playback>;
  /** A video's addresses, for a player to load before Play is pressed. It takes no place and begins no hours. */
  cue(caller: Caller, id: string, origin: string): Promise<Playback>;
  openPreview(
    caller: Caller | null,
    kind: PlayableKind,
    id: string,
    origin: string,
  ): Promise<Playback>;
  /** Plays what is free with no login, as an embed does. All who watch share one address. */
  openToAll(id: string, origin: string, ip: string): Promise<Playback>;
  gather: Door['gather'];
  mayHaveParts: Overflow['mayHaveParts'];
  /** Whether the process has so many viewers that this one gets a live show's segments in pairs. */
  needsPairs(holder: string, itemId: string): Promise<boolean>;
  /** Makes room for a newcomer at this process. */
  leave(sessionId: string): void;
  close(): void;
  /** What an address from any of those shows now. */
  resolve(address: Address): Promise<Showing>;
  /** Whose lease an address carries, if they may watch at this very moment. */
  viewerAt(address: Address): Promise<Viewer>;
  /** Those of the leases whose holders may watch the item at this very moment. */
  stillAdmitted(leases: string[], id: string): Promise<string[]>;
}

const RENEW_OPEN_S = 120;
const CUE_S = 60;

/** Live shows, from `onAir`, are played through the same calls, leases and checks as stored ones. */
export function createPlaybacks(
  platform: Platform,
  storage: MediaStorage,
  onAir: OnAir,
  playsWithNoLogin: () => Promise<boolean> = async () => false,
  hasFrontRows: (showId: string) => Promise<boolean> = async () => false,
): Playbacks {
  const { db, now, config } = platform;
  const { MAX_STREAMS: maxStreams, ...limits } = readSettings(config.env, {
    MAX_STREAMS: setting.integer(1, 1000).default(3),
    MAX_VIEWERS: setting.integer(1, 10_000_000),
    LIVE_LOW_LATENCY_VIEWERS: setting.integer(0, 1_000_000).default(200),
    LIVE_SHORT_SEGMENT_VIEWERS: setting.integer(0, 10_000_000).default(1000),
  });
  const strain = watchStrain();
  const door = createDoor(limits.MAX_VIEWERS, strain.isStrained, now);
  const { mayHaveParts } = createOverflow(
    limits.LIVE_LOW_LATENCY_VIEWERS,
    now,
    (holder, itemId) => isOnStage(db, holder, itemId, now()),
    strain.isOverwhelmed,
  );
  const needsPairs = async (holder: string, itemId: string): Promise<boolean> =>
    door.count() > limits.LIVE_SHORT_SEGMENT_VIEWERS &&
    !(await mayHaveParts(holder, itemId, false));
  const { showingFor, previewOf, check, checkMany, holderOf, stillAdmitted } = createChecks(
    platform,
    storage,
    onAir,
    playsWithNoLogin,
  );
  const crowds = createCrowds({ one: check, many: checkMany }, now);
  // An address is polled every second or two, and signing it costs more than the rest of the answer.
  // The fast lane gives the same object for the same address.
  const signed = new WeakSet<Address>();

  async function describe(
    showing: Showing,
    holder: string,
    id: string,
    origin: string,
    expiresAt: Date,
    withFrontRows = false,
  ): Promise<Playback> {
    const signature = sign(platform, 'playlists', holder, id);
    const folder = `${origin}/media/play/${holder}/${id}/${signature}`;
    crowds.admit(holder, id, showing);
    const url = `${folder}/${MASTER_PLAYLIST}`;
    return {
      url,
      sources: [
        ...(withFrontRows ? [{ type: 'whep' as const, url: `${folder}/whep` }] : []),
        { type: 'hls', url },
      ],
      playlist: await showing.read(MASTER_PLAYLIST, { needsPairs: () => needsPairs(holder, id) }),
      thumbnailsUrl: showing.thumbnailsPath && new URL(showing.thumbnailsPath, origin).href,
      captions: showing.captions.map((track) => ({
        ...track,
        url: `${folder}/captions-${track.language}.vtt`,
      })),
      projection: showing.projection,
      expiresAt: expiresAt.toISOString(),
    };
  }

  function checkSigned(address: Address): void {
    if (signed.has(address)) return;
    const { holder, id, signature } = address;
    if (!sameSignature(signature, sign(platform, 'playlists', holder, id)))
      throw refuse.forbidden(t('This address is not signed.'));
    signed.add(address);
  }

  return {
    async open(caller, kind, id, origin) {
      const { item, showing, lease, accessWindow } = await door.letIn(
        caller.sessionId,
        // One who may not watch at all goes on, to be told so.
        async () =>
          !(await isAudience(db, caller, id, now())) || holdsLease(db, caller.sessionId, now()),
        async (isInside) => {
          const item = await findVisibleItem(db, caller, id, [kind]);
          const showing = await showingFor(caller, item);
          const terms = { now: now(), validForS: watchingTimeS(showing.durationS), maxStreams };
          return { item, showing, ...(await holdPlace(db, caller, item, terms, isInside)) };
        },
      );
      const renewBy = min([lease.heldUntil, accessWindow?.endsAt ?? lease.heldUntil]);
      const isOpen = item.show?.state === 'live' || item.show?.state === 'upcoming';
      const withFrontRows = isOpen && (await hasFrontRows(id));
      return {
        ...(await describe(showing, lease.id, id, origin, renewBy, withFrontRows)),
        ...(accessWindow && { accessWindow }),
      };
    },

    async cue(caller, id, origin) {
      const showing = await showingFor(caller, await findVisibleItem(db, caller, id, ['video']));
      const way = (await waysInUse(db, caller, [id], now())).get(id);
      // One segment's address opens them all, so a rental gives none before its hours run.
      const isUnbegun = way?.accessWindow && !way.accessWindow.endsAt;
      if (isUnbegun || !door.hasRoomFor(caller.sessionId))
        throw nothingToPlay(t('This cannot be loaded before it is played.'));
      const terms = { now: now(), validForS: CUE_S, maxStreams, ticketId: way?.ticketId ?? null };
      const lease = await db.transaction((tx) => cueLease(tx, caller, terms));
      return describe(showing, lease, id, origin, secondsAfter(terms.now, CUE_S));
    },

    async openPreview(caller, kind, id, origin) {
      const showing = await previewOf(await findVisibleItem(db, caller, id, [kind]));
      return describe(
        showing,
        PREVIEW,
        id,
        origin,
        secondsAfter(now(), watchingTimeS(showing.durationS)),
      );
    },

    async openToAll(id, origin, ip) {
      const showing = await check(ANYONE, id);
      // With no login there is only the address to tell viewers apart.
      return door.letIn(
        ip,
        async () => false,
        () => describe(showing, ANYONE, id, origin, secondsAfter(now(), RENEW_OPEN_S)),
      );
    },

    gather: door.gather,
    mayHaveParts,
    needsPairs,
    leave: door.leave,
    close: strain.stop,

    resolve(address) {
      checkSigned(address);
      return crowds.showingFor(address.holder, address.id);
    },

    async viewerAt(address) {
      checkSigned(address);
      await check(address.holder, address.id);
      return holderOf(address.holder);
    },

    stillAdmitted,
  };
}
