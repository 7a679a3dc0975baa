import { answers } from '@houselights/contracts/answers';
import { phrase, say, t } from '@houselights/contracts/i18n';
import type { Ingest } from '@houselights/contracts/live';
import type { FastifyRequest } from 'fastify';
import { object, string } from 'yup';
import {
  checkStage,
  claimBroadcast,
  hasStage,
  lockShow,
  noteKeySeen,
  resetStreamKey,
  streamKeyOf,
  type Broadcast,
  type Venue,
} from '../shows';
import { readFrontRowSettings } from '../frontRows';
import {
  closeWith,
  idParams,
  refuse,
  route,
  socketRoute,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import { findFfmpeg } from '../../video/media';
import { reachedAt, type Playbacks } from '../../video/playback';
import { readSettings, setting, StartupError } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { createDoors, srtPath } from './doors';
import { readLadder } from './ladder';
import { createReceiver } from './receiver';
import { createRtmpServer } from './rtmp';
import { whipPath, whipRoutes, type Camera } from './whipRoutes';

const DEFAULT_RTMP_PORT = 1935;
const NO_FFMPEG = phrase('Live shows are off: the server has no ffmpeg.');

export function ingestModule(
  platform: Venue,
  storage: MediaStorage,
  playbacks: Playbacks,
): ServerModule {
  const { config, db, fanout, log } = platform;
  const settings = readSettings(config.env, {
    RTMP_PORT: setting.integer(0, 65535),
    RTMP_URL: setting.address('rtmp', 'rtmps'),
  });
  const ladder = readLadder(config.env);
  const ffmpeg = findFfmpeg(config.env);
  const receiver = ffmpeg && createReceiver(platform, ffmpeg, ladder);
  const claim = (streamKey: string): Promise<Broadcast> =>
    claimBroadcast(platform, storage, { streamKey });
  const doors =
    receiver && createDoors(platform, receiver, { ffmpeg: ffmpeg.paths.ffmpeg, playbacks, claim });
  const rtmp = doors && createRtmpServer(platform, doors, claim);
  const { SRT_URL } = readFrontRowSettings(config);
  const notices = ffmpeg ? [] : [say(NO_FFMPEG)];
  let port = settings.RTMP_PORT ?? DEFAULT_RTMP_PORT;

  const cameras = new Set<Camera>();
  async function dropLeavers(only?: string): Promise<void> {
    for (const { userId, showId, drop } of cameras)
      if ((!only || userId === only) && !(await hasStage(db, userId, showId)))
        drop(refuse.forbidden(t('Only its host can do this to an event.')));
  }
  const checkCameras = (only?: string): void =>
    void dropLeavers(only).catch((err: unknown) =>
      log.warn({ err }, 'Could not check who is on stage'),
    );
  fanout.subscribe(
    'standingLost',
    ({ userId }) => checkCameras(userId),
    () => checkCameras(),
  );

  async function ingestFor(caller: Caller, id: string, request: FastifyRequest): Promise<Ingest> {
    const show = await db.transaction(async (tx) => {
      const locked = await lockShow(tx, id);
      await noteKeySeen(tx, locked, caller.userId);
      return locked;
    });
    const host = config.env.PUBLIC_URL ? new URL(config.publicUrl).hostname : request.hostname;
    const [streamKey, server] = [streamKeyOf(platform, show), await doors?.server()];
    const srt = server?.srtPort && (SRT_URL ?? `srt://${host}:${server.srtPort}`);
    const streamId = `streamid=publish:${srtPath(id)}:host:${streamKey}`;
    return {
      rtmpUrl: settings.RTMP_URL ?? `rtmp://${host}:${port}/live`,
      streamKey,
      ...(server && { whipUrl: reachedAt(config, request) + whipPath(id, caller.userId) }),
      ...(srt && { srtUrl: `${srt}${srt.includes('?') ? '&' : '?'}${streamId}` }),
    };
  }

  return {
    name: 'ingest',
    notices,
    async listen() {
      if (!rtmp) return;
      port = await rtmp.listen(port).catch((error: NodeJS.ErrnoException) => {
        // A second demo on one machine needs no setting: its hosts are told the port that it got.
        if (config.mode === 'demo' && settings.RTMP_PORT === undefined) return rtmp.listen(0);
        const cause =
          error.code === 'EADDRINUSE'
            ? 'is in use'
            : `cannot be opened (${error.code ?? error.message})`;
        throw new StartupError(`Port ${port} ${cause}. Set RTMP_PORT to another.`);
      });
      const notice = await doors.listen();
      if (config.roles.includes('api')) notices.push(notice);
      else log.info(notice);
    },
    async close() {
      await rtmp?.close();
      await receiver?.close();
      await doors?.close();
    },
    routes: [
      route({
        method: 'GET',
        url: '/api/events/:id/ingest',
        access: 'user',
        summary: 'Where the host’s encoder sends the show',
        answer: answers.ingest,
        params: idParams,
        handler: ({ caller, params, request }) =>
          checkStage(db, caller, params.id).then(() => ingestFor(caller, params.id, request)),
      }),
      route({
        method: 'POST',
        url: '/api/events/:id/ingest/reset',
        access: 'user',
        summary: 'Replace the stream key, and drop any encoder that uses the old one',
        answer: answers.ingest,
        params: idParams,
        async handler({ caller, params, request }) {
          await checkStage(db, caller, params.id);
          await db.transaction(async (tx) => resetStreamKey(tx, await lockShow(tx, params.id)));
          return ingestFor(caller, params.id, request);
        },
      }),
      ...whipRoutes(platform, doors, cameras),
      socketRoute({
        url: '/api/events/:id/broadcast',
        access: 'user',
        summary: 'Broadcast from a browser',
        note: 'A WebSocket that takes a recorder’s WebM or fragmented MP4 as binary messages.',
        params: idParams,
        query: object({ source: string().oneOf(['camera', 'screen']).default('camera') }),
        async handler(socket, { caller, params, query }) {
          await checkStage(db, caller, params.id);
          if (!doors) throw refuse.unavailable(say(NO_FFMPEG));
          const into = (await doors.inUse()) ? doors : receiver;
          const broadcast = await claimBroadcast(platform, storage, { showId: params.id });
          if (socket.readyState !== socket.OPEN) return broadcast.release();
          const drop = (cause?: unknown): void =>
            cause ? closeWith(socket, cause, log) : socket.close();
          const camera = { userId: caller.userId, showId: params.id, drop };
          cameras.add(camera);
          socket.once('close', () => cameras.delete(camera));
          const intake = into.receive(
            { via: 'browser', resizes: query.source === 'screen', drop },
            broadcast,
          );
          socket.on('message', (bytes: Buffer) => intake.write(bytes)).on('close', intake.end);
        },
      }),
    ],
  };
}
