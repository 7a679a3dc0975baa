/** WHIP and SRT end in MediaMTX. An ffmpeg fetches the stream from there for the receiver. */
import { execFile } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { words } from '../../video/media';
import type { Control, Path, Peer } from '../frontRows';
import type { Feed } from './feed';

export interface Publisher extends Pick<Feed, 'resizes'> {
  via: 'whip' | 'srt';
  path: string;
  peer: Peer;
}

/** MediaMTX allows 10 s to connect, and 5 s more for the tracks. */
const ARRIVAL_MS = 16_000;
const ASK_AGAIN_MS = 100;
const PICTURES = /^(H26[45]|VP[89]|AV1|MPEG-.* Video|M-JPEG)$/;

/** Undefined if nothing came. An SRT path may still hold the connection that this one replaces. */
export async function arrivalOf(
  control: Control,
  { path, peer }: Publisher,
  signal: AbortSignal,
): Promise<Path | undefined> {
  for (const untilMs = performance.now() + ARRIVAL_MS; performance.now() < untilMs;) {
    const found = await control.path(path);
    if (found?.ready && found.source?.id === peer.id) return found;
    await delay(ASK_AGAIN_MS, undefined, { signal });
  }
  return undefined;
}

export const hasPicture = ({ tracks }: Path): boolean =>
  tracks.some((codec) => PICTURES.test(codec));

/** Not every build does: conda-forge's, for one. */
export async function speaksSrt(ffmpeg: string): Promise<boolean> {
  const { stdout } = await promisify(execFile)(ffmpeg, ['-v', 'quiet', '-protocols']);
  return /^\s*srt$/m.test(stdout);
}

/** The picture is never encoded here. What FLV cannot hold goes as a browser's recording does. */
export function pullCommand(
  control: Control,
  { path, resizes }: Publisher,
  { tracks }: Path,
  bySrt: boolean,
): { args: string[]; isFlv: boolean } {
  const isFlv = tracks.includes('H264') && !resizes;
  // SRT is the better way: RTSP sets sound and picture by when each arrived, and MPEG-TS sends sound in batches.
  const source = bySrt
    ? `-f mpegts -scan_all_pmts 0 -i ${control.srt(path)}`
    : `-rtsp_transport tcp -reorder_queue_size 0 -i ${control.rtsp('read', path)}`;
  const args = words(
    `-nostdin -fpsprobesize 0 -analyzeduration 12000000 -probesize 30000000 ${source}`,
    '-map 0:v:0 -map 0:a:0? -c:v copy',
    tracks.includes('MPEG-4 Audio')
      ? '-c:a copy'
      : '-af aresample=async=1 -c:a aac -ar 48000 -ac 2 -b:a 160k',
    '-max_interleave_delta 500000 -max_muxing_queue_size 4096 -flush_packets 1',
    isFlv
      ? '-f flv -flvflags no_duration_filesize pipe:1'
      : '-f matroska -live 1 -cluster_time_limit 20 pipe:1',
  );
  return { args, isFlv };
}
