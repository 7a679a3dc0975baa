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

/** The width and height of what is not black in the frame at that time. */
export function litArea(footage: Buffer, atS: number): [number, number] {
  const frame = makeFootage(
    `-i - -ss ${atS} -frames:v 1 -c:v pgm -pix_fmt gray -f image2pipe -`,
    footage,
  );
  const [header = '', wide, tall] = /^P5\n(\d+) (\d+)\n255\n/.exec(frame.toString('latin1')) ?? [];
  const [width, height] = [Number(wide), Number(tall)];
  const lit = (length: number, at: (step: number) => number): number =>
    Array.from({ length }, (_, step) => frame.readUInt8(header.length + at(step))).filter(
      (level) => level > 30,
    ).length;
  return [
    lit(width, (x) => (height >> 1) * width + x),
    lit(height, (y) => y * width + (width >> 1)),
  ];
}

/** A mark for each half second: `#` where there is sound in its middle, and `_` where there is none. */
export function loudness(footage: Buffer): string {
  const samples = makeFootage('-i - -af aresample=8000:async=1:first_pts=0 -ac 1 -f u8 -', footage);
  return Array.from({ length: Math.round(samples.length / 4000) }, (_, half) =>
    samples.subarray(half * 4000 + 1800, half * 4000 + 2200).some((level) => level > 132)
      ? '#'
      : '_',
  ).join('');
}
