/** Joins the receiver to MediaMTX, both ways: relays for the front rows, and WHIP and SRT in. */
import { t } from '@houselights/contracts/i18n';
import { once } from 'node:events';
import { refuse, type Refused } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import type { Playbacks } from '../../video/playback';
import {
  closeRow,
  controlOf,
  findServer,
  openRow,
  readFrontRowSettings,
  startKeeper,
  unreadableOffer,
  webRtcPeer,
  type AdmitSrt,
  type Keeper,
  type MediaServer,
} from '../frontRows';
import type { Broadcast } from '../shows';
import { UNREADABLE, type Feed, type Intake } from './feed';
import { arrivalOf, hasPicture, pullCommand, speaksSrt, type Publisher } from './pull';
import type { Receiver } from './receiver';
import { relayFlv, relayRecording, type Relay } from './relay';
import { startFfmpeg } from './relayCommand';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** A WHIP client has said goodbye, to any process. */
    whipEnded: { broadcastId: string };
  }
}

export interface Doors {
  /** Undefined while MediaMTX is not up. */
  server(): Promise<MediaServer | undefined>;
  /** Whether it is up, or is being waited for. */
  inUse(): Promise<boolean>;
  /** As the receiver's own, with a copy for the front rows. */
  receive(feed: Feed, broadcast: Broadcast): Intake;
  /** `ended` settles when the broadcast is over, and `drop` brings that about. */
  whip(offer: Buffer, streamKey: string, resizes: boolean): Promise<Admitted & { sdp: string }>;
  /** Gives the line for the banner. */
  listen(): Promise<string>;
  close(): Promise<void>;
}

interface Admitted {
  broadcastId: string;
  ended: Promise<void>;
  drop(): void;
}

const CHECK_ROW_MS = 3000;

export const srtPath = (showId: string): string => `srt/${showId}`;

export const noWhip = (): Refused =>
  refuse.conflict(t('WHIP is off at the moment. Broadcast by RTMP instead.'));

export function createDoors(
  platform: Platform,
  receiver: Receiver,
  given: { ffmpeg: string; playbacks: Playbacks; claim(streamKey: string): Promise<Broadcast> },
): Doors {
  const { config, db, fanout, log, now } = platform;
  const { ffmpeg, playbacks, claim } = given;
  const settings = readFrontRowSettings(config);
  const relays = new Map<string, Relay>();
  const pulls = new Map<string, Admitted>();
  let keeper: Keeper | undefined;
  /** False where this process has looked for MediaMTX itself, and does without. */
  let mayBeUp = settings.MEDIAMTX === 'on';

  const server = async (): Promise<MediaServer | undefined> =>
    keeper ? keeper.server() : mayBeUp ? findServer(db, now()) : undefined;

  fanout.subscribe(
    'frontRowWanted',
    ({ broadcastId }) => relays.get(broadcastId)?.wake(),
    () => relays.forEach((relay) => relay.wake()),
  );
  fanout.subscribe(
    'whipEnded',
    ({ broadcastId }) => pulls.get(broadcastId)?.drop(),
    () => undefined,
  );

  function receive(feed: Feed, broadcast: Broadcast): Intake {
    if (!mayBeUp) return receiver.receive(feed, broadcast);
    const relay = (feed.via === 'rtmp' || feed.isFlv ? relayFlv : relayRecording)(
      platform,
      { ffmpeg, server },
      broadcast,
    );
    relays.set(broadcast.id, relay);
    const endRelay = (): void => void (relays.delete(broadcast.id), relay.end());
    const drop = (cause?: unknown): void => (endRelay(), feed.drop(cause));
    const intake = receiver.receive({ ...feed, drop }, broadcast);
    return {
      write: (bytes) => (relay.write(bytes), intake.write(bytes)),
      end: () => (endRelay(), intake.end()),
    };
  }

  async function pull(
    from: MediaServer,
    publisher: Publisher,
    broadcast: Broadcast,
    stop: AbortController,
  ): Promise<void> {
    const control = controlOf(platform, from);
    const { via, resizes, path } = publisher;
    const bySrt = via === 'srt' && (await speaksSrt(ffmpeg).catch(() => false));
    const arrived = await arrivalOf(control, publisher, stop.signal).catch(() => undefined);
    if (!arrived || stop.signal.aborted) return broadcast.release();
    if (!hasPicture(arrived)) return broadcast.release(UNREADABLE);
    const { args, isFlv } = pullCommand(control, publisher, arrived, bySrt);
    const feed = { via, resizes, isFlv, drop: () => stop.abort() };
    // What came by WebRTC is watched as it is.
    const intake = via === 'whip' ? receiver.receive(feed, broadcast) : receive(feed, broadcast);
    const child = startFfmpeg(ffmpeg, args);
    stop.signal.addEventListener('abort', () => child.kill('SIGKILL'));
    child.stdout.on('data', intake.write);
    const row = { showId: broadcast.showId, broadcastId: broadcast.id, path, server: from };
    async function keepRow(): Promise<void> {
      if (via !== 'whip') return;
      // With no ingest process, nobody would check the tickets of those who watch it.
      if (!keeper && !(await server())) stop.abort();
      else await openRow(platform, row);
    }
    const keeping = setInterval(() => void keepRow().catch(() => undefined), CHECK_ROW_MS);
    void keepRow().catch(() => undefined);
    await once(child, 'close').catch(() => undefined);
    clearInterval(keeping);
    if (child.exitCode) log.warn({ errors: child.errors() }, 'A stream from MediaMTX broke off');
    intake.end();
    await closeRow(db, broadcast.id);
  }

  function admit(from: MediaServer, publisher: Publisher, broadcast: Broadcast): Admitted {
    const stop = new AbortController();
    const ended = pull(from, publisher, broadcast, stop)
      .catch((err: unknown) => log.warn({ err }, 'A broadcast could not be released'))
      .then(() => controlOf(platform, from).kick(publisher.peer))
      .catch(() => undefined)
      .finally(() => pulls.delete(broadcast.id));
    const admitted = { broadcastId: broadcast.id, ended, drop: () => stop.abort() };
    pulls.set(broadcast.id, admitted);
    return admitted;
  }

  const admitSrt: AdmitSrt = async ({ id, path, streamKey }) => {
    const from = keeper?.server();
    // A key opens only its own show's path, or it could push another show's encoder out.
    if (!from || path !== srtPath(streamKey.split('_')[0] ?? '')) throw refuse.forbidden();
    const peer = { type: 'srtConn', id };
    admit(from, { via: 'srt', resizes: false, path, peer }, await claim(streamKey));
  };

  return {
    server,
    inUse: async () => Boolean(keeper ?? (await server())),
    receive,
    async whip(offer, streamKey, resizes) {
      const from = await server();
      if (!from) throw noWhip();
      const broadcast = await claim(streamKey);
      const path = `whip/${broadcast.id}`;
      const answered = await controlOf(platform, from)
        .offer('publish', path, offer)
        .catch(() => ({ status: 503 }));
      if (!('sdp' in answered)) {
        await broadcast.release();
        throw [400, 406].includes(answered.status) ? unreadableOffer() : noWhip();
      }
      const peer = webRtcPeer(answered.sessionId);
      return { ...admit(from, { via: 'whip', resizes, path, peer }, broadcast), sdp: answered.sdp };
    },
    async listen() {
      const started = await startKeeper(platform, settings, { playbacks, admitSrt });
      keeper = started.keeper;
      mayBeUp = Boolean(keeper);
      return started.notice;
    },
    async close() {
      mayBeUp = false;
      relays.forEach((relay) => relay.end());
      await Promise.all([...pulls.values()].map(({ drop, ended }) => (drop(), ended)));
      await keeper?.close();
    },
  };
}
