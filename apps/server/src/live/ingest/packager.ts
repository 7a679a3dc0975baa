import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import type { Slice } from '../takes';
import { words } from '../../video/media';
import { BadStream, READ_PIPE } from './feed';
import { fragmentsOf, type Fragment } from './fragments';
import type { Traits } from './sniff';

export interface Packaging extends Traits {
  ffmpeg: string;
  /** Adds a 360p rendition for weak connections. */
  withLow: boolean;
  signal: AbortSignal;
}

/** Fragments are joined until they last this long, for encoders that add keyframes of their own. */
const SHORTEST_SLICE_S = 0.75;
/** ffmpeg writes its outputs in turn, so one must have room while the other is being waited for. */
const SLACK_BYTES = 64 * 1024 * 1024;
const ERRORS_KEPT = 2000;
const FRAGMENTED =
  '-f mp4 -movflags frag_keyframe+empty_moov+default_base_moof+skip_trailer -flush_packets 1';

const within = (shortSide: number): string => {
  const factor = `min(1\\,${shortSide}/min(iw\\,ih))`;
  return `scale=trunc(iw*${factor}/2)*2:trunc(ih*${factor}/2)*2,format=yuv420p`;
};

const x264 = (maxKbps: number): string =>
  `-c:v libx264 -preset superfast -tune zerolatency -crf 23 -maxrate ${maxKbps}k -bufsize ${maxKbps}k -g 9999 -sc_threshold 0`;

function argumentsFor({ pictureFits, frameRate, sound, withLow }: Packaging): string[] {
  // Both renditions must be cut at the same frames.
  const [pace, cuts] = pictureFits
    ? ['', '-force_key_frames source -enc_time_base:v 1:1000']
    : [`fps=${frameRate},`, '-force_key_frames expr:gte(t,n_forced)'];
  // Silence stands in for missing sound, so that a player survives a reconnection that adds it.
  const maps = `-map 0:v:0 ${sound === 'none' ? '-map 1:a -shortest' : '-map 0:a:0'} -map_metadata -1 -max_muxing_queue_size 4096`;
  const audio =
    sound === 'fits' ? '-c:a copy' : '-af aresample=async=1 -c:a aac -ar 48000 -ac 2 -b:a 160k';
  return words(
    `-v error -vsync passthrough ${READ_PIPE} -analyzeduration 1000000 -probesize 30000000`,
    // Decoding on several threads holds frames back.
    '-thread_type slice -i pipe:0',
    sound === 'none' && '-f lavfi -i anullsrc=r=48000:cl=stereo',
    maps,
    pictureFits ? '-c:v copy' : `-vf ${pace}${within(1080)} ${x264(6000)} ${cuts}`,
    `${audio} ${FRAGMENTED} pipe:1`,
    withLow &&
      `${maps} -vf ${pace}${within(360)} ${x264(700)} ${cuts} ${audio} ${FRAGMENTED} pipe:3`,
  );
}

function sliceOf(rounds: Fragment[][], frameRate: number): Slice {
  const durationS = rounds.reduce((sum, [main]) => sum + (main?.durationS ?? 0), 0);
  const tracks = (rounds[0] ?? []).map(({ init, width, height, codecs }, index) => {
    const media = Buffer.concat(rounds.flatMap((round) => round[index]?.media ?? []));
    const averageBandwidth = Math.ceil((media.length * 8) / durationS);
    // The first second may be a still; a player must not take the main rendition for the lighter.
    const bandwidth = Math.max(averageBandwidth, width * height * 3) + (index === 0 ? 200_000 : 0);
    const name = index === 0 ? 'main' : 'low';
    return {
      init,
      media,
      rendition: { name, width, height, frameRate, codecs, bandwidth, averageBandwidth },
    };
  });
  return { durationS, tracks };
}

/** Cuts a stream into slices of about a second, encoding only what a browser could not play. */
export async function* slicesOf(
  head: Buffer,
  rest: Readable,
  packaging: Packaging,
): AsyncGenerator<Slice> {
  const { ffmpeg, withLow, frameRate, signal } = packaging;
  const child = spawn(ffmpeg, argumentsFor(packaging), {
    signal,
    killSignal: 'SIGKILL',
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close').catch(() => [null]);
  let errors = '';
  child.stderr.on('data', (bytes) => (errors = (errors + String(bytes)).slice(-ERRORS_KEPT)));
  child.stdin.on('error', () => undefined).write(head);
  rest.pipe(child.stdin);
  const outputs = [child.stdout, child.stdio[3] as Readable]
    .map((pipe) =>
      pipe.on('error', () => undefined).pipe(new PassThrough({ highWaterMark: SLACK_BYTES })),
    )
    .slice(0, withLow ? 2 : 1)
    .map(fragmentsOf);
  try {
    let rounds: Fragment[][] = [];
    for (;;) {
      const round = (await Promise.all(outputs.map((output) => output.next()))).flatMap(
        ({ value }) => value ?? [],
      );
      if (round.length < outputs.length) break;
      const slice = sliceOf((rounds = [...rounds, round]), frameRate);
      if (slice.durationS < SHORTEST_SLICE_S) continue;
      rounds = [];
      yield slice;
    }
    const last = sliceOf(rounds, frameRate);
    if (last.durationS > 0.1) yield last;
    const [code] = await closed;
    signal.throwIfAborted();
    if (code !== 0)
      throw new BadStream(
        'The stream could not be decoded. Set the encoder to H.264 video and AAC sound.',
        { cause: errors },
      );
  } finally {
    child.kill('SIGKILL');
  }
}
