/** The ffmpeg that makes a broadcast fit for WebRTC: H.264 without B-frames, and Opus. */
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { words } from '../../video/media';

export interface Plan {
  /** The frame rate to encode at. Without one, the picture is copied. */
  encodeAt?: number;
  sound: boolean;
  /** How much of the start is there only for the decoder. */
  skipS: number;
}

export type Piped = ChildProcessByStdio<Writable, Readable, Readable> & {
  /** The end of what it complained about, with no pass in it. */
  errors(): string;
};

const ERRORS_KEPT = 1000;
const FIT =
  "scale='min(iw,1280)':'min(ih,1280)':force_original_aspect_ratio=decrease:force_divisible_by=2";
/** A viewer sees nothing until a keyframe, and MediaMTX cannot ask for one. */
const EACH_SECOND = 'expr:if(isnan(prev_forced_t),1,gte(t,prev_forced_t+0.99))';

export const encodeForWebRtc = (frameRate: number): string =>
  `-vf ${FIT},format=yuv420p -fps_mode:v cfr -r ${frameRate} -c:v libx264 -preset superfast -tune zerolatency -profile:v baseline -crf 23 -maxrate 3000k -bufsize 1000k -g 9999 -sc_threshold 0 -force_key_frames ${EACH_SECOND}`;

export function relayArguments({ encodeAt, sound, skipS }: Plan, address: string): string[] {
  return words(
    '-f flv -analyzeduration 300000 -fpsprobesize 0 -thread_type slice -i pipe:0 -map 0:v:0',
    encodeAt ? `-ss ${skipS.toFixed(3)} ${encodeForWebRtc(encodeAt)}` : '-c:v copy',
    sound && '-map 0:a:0 -af aresample=48000:async=1 -c:a libopus -ac 2 -b:a 128k',
    // MediaMTX keeps sound and picture in step by when they reach it, so each waits for the other.
    `-max_interleave_delta 500000 -max_muxing_queue_size 4096 -f rtsp -rtsp_transport tcp -pkt_size 1200 ${address}`,
  );
}

/** It never throws: a failure to start shows as `close`. */
export function startFfmpeg(ffmpeg: string, args: string[]): Piped {
  const child = spawn(ffmpeg, ['-v', 'error', ...args]);
  let errors = '';
  const note = (text: unknown): void => void (errors = (errors + String(text)).slice(-ERRORS_KEPT));
  child.on('error', (error) => note(error.message)).stderr.on('data', note);
  child.stdin.on('error', () => undefined);
  return Object.assign(child, { errors: () => errors.replace(/[\w-]{43}/g, '…') });
}
