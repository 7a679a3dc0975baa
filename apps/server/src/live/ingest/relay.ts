/** Sends a copy of a broadcast to MediaMTX. Nothing that goes wrong here reaches the broadcast itself. */
import { PassThrough } from 'node:stream';
import { oneAtATime, type Platform } from '../../platform/platform';
import { words } from '../../video/media';
import { closeRow, controlOf, countSeats, openRow, type MediaServer } from '../frontRows';
import type { Broadcast } from '../shows';
import { createBacklog } from './backlog';
import { readPipe, type Intake } from './feed';
import { FLV_HEADER, framesOf, tagOf, withSettingsWithin, type Frame } from './flv';
import { encodeForWebRtc, relayArguments, startFfmpeg, type Piped } from './relayCommand';

export interface Relay extends Intake {
  /** Starts it again, if it rests because nobody was watching. */
  wake(): void;
}

export interface RelayTools {
  ffmpeg: string;
  server(): Promise<MediaServer | undefined>;
}

const CHECK_MS = 1000;
/** A relay that has to encode stops after this long with nobody in a seat. */
const REST_AFTER_MS = 30_000;
const RETRY_MS = { first: 500, most: 30_000 };
/** An ffmpeg that stays this far behind is no longer live, and starts afresh. */
const BEHIND = { bytes: 200_000, forMs: 4000 };
const MAX_WAITING_BYTES = 32_000_000;

interface Run {
  child: Piped;
  version: number;
  send(frame: Frame): void;
}

function startRun(child: Piped, version: number, lead: [Frame, ...Frame[]]): Run {
  const startMs = lead[0].atMs;
  const told = new Map<Frame['track'], Frame['settings']>();
  let caughtUpMs = performance.now();
  function send(frame: Frame): void {
    const { track, settings } = frame;
    const atMs = frame.atMs - startMs;
    if (atMs < 0) return;
    if (settings && !told.has(track)) child.stdin.write(tagOf(track, atMs, settings));
    if (!told.has(track)) told.set(track, settings);
    // A new size reaches those who are watching only inside the keyframe.
    const changed = frame.isKeyframe && settings !== told.get(track);
    if (changed) told.set(track, undefined);
    child.stdin.write(tagOf(track, atMs, changed ? withSettingsWithin(frame) : frame.body));
    const [waiting, nowMs] = [child.stdin.writableLength, performance.now()];
    if (waiting < BEHIND.bytes) caughtUpMs = nowMs;
    else if (waiting > MAX_WAITING_BYTES || nowMs - caughtUpMs > BEHIND.forMs)
      child.kill('SIGKILL');
  }
  child.stdin.write(FLV_HEADER);
  lead.forEach(send);
  return { child, version, send };
}

export function relayFlv(platform: Platform, tools: RelayTools, broadcast: Broadcast): Relay {
  const { db, log } = platform;
  const { id: broadcastId, showId } = broadcast;
  const path = `rows/${broadcastId}`;
  const [input, backlog] = [new PassThrough(), createBacklog()];
  let server: MediaServer | undefined;
  let run: Run | undefined;
  let [wantedMs, retryAtMs, waitMs] = [performance.now(), 0, RETRY_MS.first];
  let [failedUntilMs, ended] = [0, false];

  const rests = (): boolean =>
    backlog.needsEncoding() && performance.now() - wantedMs > REST_AFTER_MS;

  function stop(): void {
    run?.child.kill('SIGKILL');
    run = undefined;
  }

  function start(): void {
    if (run || ended || !server || rests() || performance.now() < retryAtMs) return;
    const opening = backlog.opening();
    if (!opening) return;
    const address = controlOf(platform, server).rtsp('publish', path);
    const child = startFfmpeg(tools.ffmpeg, relayArguments(opening.plan, address));
    const startedMs = performance.now();
    run = startRun(child, backlog.version(), opening.frames);
    child.once('close', () => {
      if (run?.child !== child) return;
      run = undefined;
      const errors = child.killed ? 'It could not keep up.' : child.errors();
      log.warn({ showId, errors }, 'The relay to the front rows stopped');
      const ranWell = performance.now() - startedMs > RETRY_MS.most;
      waitMs = ranWell ? RETRY_MS.first : Math.min(waitMs * 2, RETRY_MS.most);
      failedUntilMs = retryAtMs = performance.now() + waitMs;
      void check();
    });
  }

  const keepRow = oneAtATime(async () => {
    server = ended ? undefined : await tools.server();
    // Nobody checks the tickets of a server that is not heard of.
    if (!server) stop();
    if (!server || performance.now() < failedUntilMs) return closeRow(db, broadcastId);
    await openRow(platform, { showId, broadcastId, path, server });
    if (!run || !backlog.needsEncoding()) return;
    if ((await countSeats(db, broadcastId)) > 0) wantedMs = performance.now();
    if (rests()) stop();
  });
  const check = (): Promise<void> =>
    keepRow().catch((err: unknown) => log.warn({ err }, 'The front rows could not be opened'));
  const checking = setInterval(() => void check(), CHECK_MS);
  void check();

  function end(): void {
    if (ended) return;
    ended = true;
    clearInterval(checking);
    input.end();
    stop();
    void keepRow().catch(() => undefined);
  }

  async function follow(): Promise<void> {
    for await (const frame of framesOf(input)) {
      backlog.add(frame);
      if (run && run.version !== backlog.version()) {
        stop();
        // A stream that never settles must not start an ffmpeg for every frame.
        retryAtMs = performance.now() + RETRY_MS.first / 2;
      }
      if (run) run.send(frame);
      else start();
    }
  }
  void follow()
    .catch((err: unknown) => log.warn({ err }, 'A broadcast could not be relayed'))
    .finally(end);

  return {
    end,
    write: (bytes) => void (ended || input.destroyed || input.write(bytes)),
    wake() {
      wantedMs = performance.now();
      start();
    },
  };
}

/** A recording names its codecs within this much of its start. */
const HEAD_BYTES = 4096;

/** Relays a browser's WebM or MP4 by way of FLV, which can be taken up at any keyframe. */
export function relayRecording(platform: Platform, tools: RelayTools, broadcast: Broadcast): Relay {
  let head = Buffer.alloc(0);
  let started: { child: Piped; relay: Relay } | undefined;
  let ended = false;

  function start(): NonNullable<typeof started> {
    const isH264 = /V_MPEG4\/ISO\/AVC|avcC/.test(head.toString('latin1', 0, HEAD_BYTES));
    const child = startFfmpeg(
      tools.ffmpeg,
      words(
        `${readPipe()} -thread_type slice -i pipe:0 -map 0:v:0 -map 0:a:0?`,
        isH264 ? '-c:v copy' : encodeForWebRtc(30),
        '-c:a pcm_s16le -ar 44100 -ac 2 -max_interleave_delta 500000 -max_muxing_queue_size 4096',
        '-f flv -flvflags no_duration_filesize -flush_packets 1 pipe:1',
      ),
    );
    const relay = relayFlv(platform, tools, broadcast);
    child.stdout.on('data', relay.write);
    child.once('close', relay.end).stdin.write(head);
    return { child, relay };
  }

  function end(): void {
    ended = true;
    started?.child.kill('SIGKILL');
    started?.relay.end();
  }

  return {
    end,
    wake: () => started?.relay.wake(),
    write(bytes) {
      if (ended) return;
      if (started) started.child.stdin.write(bytes);
      else if ((head = Buffer.concat([head, bytes])).length >= HEAD_BYTES) started = start();
      if (started && started.child.stdin.writableLength > MAX_WAITING_BYTES) end();
    },
  };
}
