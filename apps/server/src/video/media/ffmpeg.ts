import { spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { phrase, say, type Phrase } from '@houselights/contracts/i18n';
import which from 'which';
import type { Environment } from '../../platform/platform';

/** The file itself is at fault, so trying again is no use. The reason is for its owner. */
export class BadFootage extends Error {
  override name = 'BadFootage';

  constructor(
    readonly reason: Phrase,
    options?: ErrorOptions,
  ) {
    super(say(reason), options);
  }
}

const UNDECODABLE =
  /Decoder .*not found|no decoder|Invalid data found|Error while decoding|Cannot determine format|Decode error rate/i;

/** Throws a failed run again, as `BadFootage` if the source could not be decoded. */
export function blameFootage(cause: Error): never {
  if (!UNDECODABLE.test(cause.message)) throw cause;
  throw new BadFootage(phrase('The file is damaged, or in a format that cannot be decoded.'), {
    cause,
  });
}

export interface RunOptions {
  /** Files are named relative to this, so that no message or playlist holds a path. */
  cwd: string;
  timeLimitS: number;
  signal?: AbortSignal;
  onLine?: (line: string) => void;
}

export interface Outcome {
  ok: boolean;
  /** The end of what the program complained about. */
  errors: string;
}

export interface Ffmpeg {
  /** For work that streams, which runs the programs itself and at full priority. */
  paths: { ffmpeg: string; ffprobe: string };
  /** Throws unless ffmpeg succeeds. */
  run(args: string[], options: RunOptions): Promise<void>;
  probe(args: string[], options: RunOptions): Promise<Outcome>;
}

const ERRORS_KEPT = 4000;

/** ffmpeg 5 exits with 1 whatever went wrong, so only its words, which it never translates, tell a full disk. */
function failure(errors: string): Error {
  const full = /No space left on device|Dis[ck] quota exceeded/.test(errors);
  return Object.assign(new Error(`ffmpeg failed: ${errors}`), full && { code: 'ENOSPC' });
}

function execute(program: string, args: string[], options: RunOptions): Promise<Outcome> {
  const { cwd, timeLimitS, signal, onLine } = options;
  return new Promise((done, fail) => {
    const child = spawn(program, ['-v', 'error', ...args], {
      cwd,
      signal,
      killSignal: 'SIGKILL',
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const timer = setTimeout(() => {
      fail(
        new BadFootage(
          phrase('The video takes too long to convert. Export it smaller or shorter.'),
        ),
      );
      child.kill('SIGKILL');
    }, timeLimitS * 1000);
    let errors = '';
    child.stderr.on('data', (chunk) => (errors = (errors + String(chunk)).slice(-ERRORS_KEPT)));
    createInterface(child.stdout).on('line', (line) => onLine?.(line));
    child.on('error', fail).on('close', (code, killedBy) => {
      clearTimeout(timer);
      if (killedBy) fail(new Error(`${program} was ended by ${killedBy}.`));
      else done({ ok: code === 0, errors });
    });
    try {
      // Live shows come first. The very lowest priority would stall uploads on a busy machine.
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // It has ended already.
    }
  });
}

/** Null unless both ffmpeg and ffprobe are on the PATH. */
export function findFfmpeg(env: Environment): Ffmpeg | null {
  const path = env.PATH ?? env.Path;
  if (!path) return null;
  const [ffmpeg, ffprobe] = ['ffmpeg', 'ffprobe'].map((name) => {
    // On Windows a batch file would need a shell.
    const found = which.sync(name, { path, pathExt: '.EXE', nothrow: true });
    return found && resolve(found);
  });
  if (!ffmpeg || !ffprobe) return null;
  return {
    paths: { ffmpeg, ffprobe },
    probe: (args, options) => execute(ffprobe, args, options),
    async run(args, options) {
      const { ok, errors } = await execute(ffmpeg, ['-nostdin', '-y', ...args], options);
      if (!ok) throw failure(errors);
    },
  };
}

/** Writes options as they would be typed. No value may hold a space. */
export const words = (...lines: (string | false | null | undefined)[]): string[] =>
  lines.filter(Boolean).join(' ').split(/\s+/);

export const SOURCE_FILE = 'source';
/** Playlists, concat lists and other formats that can name a further file or address are absent. */
const CONTAINERS =
  'mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,dv,gif,yuv4mpegpipe,ivf,nut,rm,wtv,h264,hevc,m4v,mpegvideo,mp3,wav,flac,aac';
/** By default a stream's sound is looked for in its first seconds only. */
const PROBE = '-analyzeduration 60M -probesize 100M';
export const READ_SOURCE = `${PROBE} -protocol_whitelist file -format_whitelist ${CONTAINERS} -i ${SOURCE_FILE}`;
