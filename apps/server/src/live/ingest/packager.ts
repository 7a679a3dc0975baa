import { phrase } from '@houselights/contracts/i18n';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { LONGEST_SLICE_S, type Slice } from '../takes';
import { fit, letterbox, words } from '../../video/media';
import { BadStream, readPipe } from './feed';
import { fragmentsOf, type Fragment } from './fragments';
import type { Traits } from './sniff';

export interface Packaging extends Traits {
  ffmpeg: string;
  /** Adds a 360p rendition for weak connections. */
  withLow: boolean;
  signal: AbortSignal;
  /** How much of its start an earlier ffmpeg was given too. */
  overlapS?: number;
  /** How much of its start to leave out. */
  skipS?: number;
  /** What begins at this time or later is left out. It may become known only at the end. */
  endS?: () => number;
}

/** Fragments are joined until they last this long, for encoders that add keyframes of their own. */
const SHORTEST_SLICE_S = 0.5;
/** Less than a frame, and more than clocks differ by rounding. */
const ROUNDING_S = 0.015;
/** ffmpeg writes its outputs in turn, so one must have room while the other is being waited for. */
const SLACK_BYTES = 64 * 1024 * 1024;
const ERRORS_KEPT = 2000;
const FRAGMENTED =
  '-f mp4 -movflags frag_keyframe+empty_moov+default_base_moof+skip_trailer -flush_packets 1';

const TO_AAC = '-af aresample=async=1:first_pts=0 -c:a aac -ar 48000 -ac 2 -b:a 160k';

/** A picture that changes shape is fitted into the one that it began with. */
function within(size: Traits['size'], shortSide: number): string {
  const { scale, pad } = letterbox(fit(size, shortSide));
  return `-vf ${scale},format=yuv420p,${pad},setsar=1`;
}

const x264 = (maxKbps: number): string =>
  `-c:v libx264 -preset superfast -tune zerolatency -crf 23 -maxrate ${maxKbps}k -bufsize ${maxKbps}k -g 9999 -sc_threshold 0`;

function argumentsFor(packaging: Packaging): string[] {
  const { size, pictureFits, frameRate, sound, withLow, overlapS, skipS } = packaging;
  // Both renditions must be cut at the same frames.
  const cuts = pictureFits
    ? '-fps_mode:v passthrough -force_key_frames source -enc_time_base:v 1:1000'
    : `-fps_mode:v cfr -r ${frameRate} -force_key_frames expr:gte(n,n_forced*${frameRate})`;
  const output = (picture: string, pipe: number): string[] =>
    words(
      // Silence stands in for missing sound, so that a player survives a change that adds it.
      `-map 0:v:0 ${sound === 'none' ? '-map 1:a -shortest' : '-map 0:a:0'} -map_metadata -1 -max_muxing_queue_size 4096`,
      skipS ? `-ss ${skipS.toFixed(3)}` : null,
      `${picture} ${sound === 'fits' ? '-c:a copy' : TO_AAC} ${FRAGMENTED} pipe:${pipe}`,
    );
  return [
    ...words(
      // Decoding on several threads holds frames back.
      `${readPipe(overlapS)} -thread_type slice -i pipe:0`,
      sound === 'none' && '-f lavfi -i anullsrc=r=48000:cl=stereo',
    ),
    ...output(pictureFits ? '-c:v copy' : `${within(size, 1080)} ${x264(6000)} ${cuts}`, 1),
    ...(withLow ? output(`${within(size, 360)} ${x264(700)} ${cuts}`, 3) : []),
  ];
}

interface Running {
  /** What it writes to pipes 1 and 3. */
  outputs: [Readable, Readable];
  /** Throws unless it ends well. */
  finished(): Promise<void>;
  kill(): void;
}

function run(args: string[], head: Buffer, rest: Readable, { ffmpeg, signal }: Packaging): Running {
  const child = spawn(ffmpeg, ['-v', 'error', ...args], {
    signal,
    killSignal: 'SIGKILL',
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close').catch(() => [null]);
  let errors = '';
  child.stderr.on('data', (bytes) => (errors = (errors + String(bytes)).slice(-ERRORS_KEPT)));
  child.stdin.on('error', () => undefined).write(head);
  rest.pipe(child.stdin);
  const slack = (pipe: Readable): Readable =>
    pipe.on('error', () => undefined).pipe(new PassThrough({ highWaterMark: SLACK_BYTES }));
  return {
    outputs: [slack(child.stdout), slack(child.stdio[3] as Readable)],
    kill: () => void child.kill('SIGKILL'),
    async finished() {
      const [code] = await closed;
      signal.throwIfAborted();
      if (code !== 0)
        throw new BadStream(
          phrase('The stream could not be decoded. Set the encoder to H.264 video and AAC sound.'),
          { cause: errors },
        );
    },
  };
}

/** Puts a browser's H.264 into FLV, where it can be cut into stretches as an encoder's is. */
export async function* asFlv(
  head: Buffer,
  rest: Readable,
  packaging: Packaging,
): AsyncGenerator<Buffer> {
  const { sound } = packaging;
  const args = words(
    `${readPipe()} -i pipe:0 -map 0:v:0 -c:v copy -max_muxing_queue_size 4096`,
    sound !== 'none' && `-map 0:a:0 ${sound === 'fits' ? '-c:a copy' : TO_AAC}`,
    '-f flv -flvflags no_duration_filesize -flush_packets 1 pipe:1',
  );
  const running = run(args, head, rest, packaging);
  try {
    yield* running.outputs[0];
    await running.finished();
  } finally {
    running.kill();
  }
}

const lengthOf = (rounds: Fragment[][]): number =>
  rounds.reduce((sum, [main]) => sum + (main?.durationS ?? 0), 0);

function sliceOf(rounds: Fragment[][], frameRate: number): Slice {
  const durationS = lengthOf(rounds);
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
  const { withLow, frameRate, endS } = packaging;
  const running = run(argumentsFor(packaging), head, rest, packaging);
  const outputs = running.outputs.slice(0, withLow ? 2 : 1).map(fragmentsOf);
  const rounds: Fragment[][] = [];
  let [readS, count] = [0, 0];
  const take = (): Slice => ({ ...sliceOf(rounds.splice(0), frameRate), opensPart: ++count === 1 });
  try {
    for (;;) {
      const round = (await Promise.all(outputs.map((output) => output.next()))).flatMap(
        ({ value }) => value ?? [],
      );
      if (round.length < outputs.length) break;
      if (endS && readS > endS() - ROUNDING_S) continue;
      readS += lengthOf([round]);
      if (lengthOf(rounds) > 0 && lengthOf([...rounds, round]) > LONGEST_SLICE_S) yield take();
      rounds.push(round);
      if (lengthOf(rounds) >= SHORTEST_SLICE_S) yield take();
    }
    if (lengthOf(rounds) > 0.1) yield take();
    await running.finished();
  } finally {
    running.kill();
  }
}
