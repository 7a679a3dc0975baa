import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs ffmpeg to make a file for a test. The last word names the file, and `-` is a pipe. */
export function makeFootage(command: string, input?: Buffer): Buffer {
  const args = command.trim().split(/\s+/);
  const cwd = mkdtempSync(join(tmpdir(), 'houselights-footage-'));
  try {
    const piped = execFileSync('ffmpeg', ['-v', 'error', ...args], { cwd, input, maxBuffer: 1e8 });
    return args.at(-1) === '-' ? piped : readFileSync(join(cwd, args.at(-1) ?? ''));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** An input whose left half is orange and whose right half is blue. */
export const picture = (size = '160x90', lengthS = 1, rate = 25): string =>
  `-f lavfi -i color=0x2040c0:s=${size}:d=${lengthS}:r=${rate},format=rgb24,drawbox=w=iw/2:h=ih:c=0xd07020:t=fill`;

export const tone = (lengthS = 1, rate = 44_100): string =>
  `-f lavfi -i sine=440:d=${lengthS}:r=${rate}`;
