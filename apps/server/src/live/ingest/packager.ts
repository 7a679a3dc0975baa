import { phrase } from '@houselights/contracts/i18n';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import type { Slice } from '../takes';
import { letterbox, words } from '../../video/media';
import { createCutter, type Cutter } from './cutter';
import { BadStream, readPipe } from './feed';
import { samplesOf } from './fragments';
import { NO_LADDER, rungsFor, type Ladder, type Rung } from './ladder';
import { createSlicer, type Slicer, type Slicing } from './slicer';
import type { Traits } from './sniff';

export interface Packaging extends Traits, Slicing {
  ffmpeg: string;
  ladder?: Ladder;
  signal: AbortSignal;
  /** How much of its start an earlier ffmpeg was given too. */
  overlapS?: number;
  /** How much of its start to leave out. */
  skipS?: number;
}

const ERRORS_KEPT = 2000;
/** Each frame is handed on at once, and the cutter groups them. With `frag_every_frame`, ffmpeg misdates some. */
const FRAME_BY_FRAME =
  '-f mp4 -frag_duration 1 -movflags empty_moov+default_base_moof+skip_trailer -flush_packets 1';

const TO_AAC = '-af aresample=async=1:first_pts=0 -c:a aac -ar 48000 -ac 2 -b:a 160k';

/** The options for one of the output's pictures. */
function pictureOptions({ pictureFits, frameRate }: Packaging, rung: Rung, index: number): string {
  if (!rung.maxKbps) return `-c:v:${index} copy`;
  // A picture that changes shape is fitted into the one that it began with.
  const { scale, pad } = letterbox(rung);
  const options = {
    filter: `${scale},format=yuv420p,${pad},setsar=1`,
    c: 'libx264',
    preset: 'superfast',
    tune: 'zerolatency',
    crf: 23,
    maxrate: `${rung.maxKbps}k`,
    bufsize: `${rung.maxKbps / 2}k`,
    g: 9999,
    sc_threshold: 0,
    // Every rendition must have its keyframes at the same frames.
    ...(pictureFits
      ? { fps_mode: 'passthrough', force_key_frames: 'source', enc_time_base: '1:1000' }
      : { fps_mode: 'cfr', r: frameRate, force_key_frames: `expr:gte(n,n_forced*${frameRate})` }),
  };
  return Object.entries(options)
    .map(([name, value]) => `-${name}:v:${index} ${value}`)
    .join(' ');
}

/** One output holds every rendition, so that they share a clock and the sound is encoded once. */
function argumentsFor(packaging: Packaging, rungs: Rung[]): string[] {
  const { sound, overlapS, skipS } = packaging;
  return words(
    // Decoding on several threads holds frames back.
    `${readPipe(overlapS)} -thread_type slice -i pipe:0`,
    // Silence stands in for missing sound, so that a player survives a change that adds it.
    sound === 'none' && '-f lavfi -i anullsrc=r=48000:cl=stereo',
    `-map 0:v:0 ${sound === 'none' ? '-map 1:a -shortest' : '-map 0:a:0'}`,
    ...rungs.slice(1).map(() => '-map 0:v:0'),
    '-map_metadata -1 -max_muxing_queue_size 4096',
    skipS ? `-ss ${skipS.toFixed(3)}` : null,
    ...rungs.map((rung, index) => pictureOptions(packaging, rung, index)),
    `${sound === 'fits' ? '-c:a copy' : TO_AAC} ${FRAME_BY_FRAME} pipe:1`,
  );
}

interface Running {
  output: Readable;
  /** Throws unless it ends well. */
  finished(): Promise<void>;
  kill(): void;
}

function run(args: string[], head: Buffer, rest: Readable, { ffmpeg, signal }: Packaging): Running {
  const child = spawn(ffmpeg, ['-v', 'error', ...args], {
    signal,
    killSignal: 'SIGKILL',
    stdio: ['pipe', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close').catch(() => [null]);
  let errors = '';
  child.stderr.on('data', (bytes) => (errors = (errors + String(bytes)).slice(-ERRORS_KEPT)));
  child.stdin.on('error', () => undefined).write(head);
  rest.pipe(child.stdin);
  return {
    // Node discards what a child has written if nothing is reading when it ends.
    output: child.stdout.on('error', () => undefined).pipe(new PassThrough()),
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
    yield* running.output;
    await running.finished();
  } finally {
    running.kill();
  }
}

/** Cuts a stream into slices of about a second, encoding only what a browser could not play. */
export async function* slicesOf(
  head: Buffer,
  rest: Readable,
  packaging: Packaging,
): AsyncGenerator<Slice> {
  const { ladder = NO_LADDER, size, pictureFits, keyframeIntervalS } = packaging;
  const rungs = rungsFor(ladder, size, pictureFits);
  const running = run(argumentsFor(packaging, rungs), head, rest, packaging);
  let cutter: Cutter | undefined;
  let slicer: Slicer | undefined;
  try {
    for await (const { sample, pictures } of samplesOf(running.output)) {
      cutter ??= createCutter(
        pictures.map(({ track }) => track),
        keyframeIntervalS,
      );
      slicer ??= createSlicer(pictures, rungs, packaging);
      yield* slicer.add(cutter.add(sample));
    }
    if (cutter && slicer) yield* [...slicer.add(cutter.end()), ...slicer.end()];
    await running.finished();
  } finally {
    running.kill();
  }
}
