import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { RENDITION_PLAYLIST } from './encode';
import { READ_SOURCE, words, type Ffmpeg, type RunOptions } from './ffmpeg';
import { pictureFilters } from './filters';
import type { Footage } from './inspect';
import { fit, type Step } from './ladder';

export const THUMBNAILS_FOLDER = 'thumbnails';
export const THUMBNAILS_TRACK = 'thumbnails.vtt';
const MAX_THUMBNAILS = 400;
const SHEET_SIDE = 5;
const TO_RGB = 'scale=in_color_matrix=bt709:in_range=tv,format=rgb24';

/** A time as WebVTT writes it. */
export function vttTime(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, '0');
  return hours + new Date(Math.round(ms)).toISOString().slice(13, 23);
}

/** A frame from a little way in, past any fade from black, as a PNG file. */
export async function takePoster(
  ffmpeg: Ffmpeg,
  footage: Footage,
  options: RunOptions,
): Promise<Buffer | null> {
  const filters = `${await pictureFilters(footage, fit(footage, 1080), options.cwd)},${TO_RGB}`;
  // Some files cannot be entered in the middle, and then the first frame serves.
  for (const atS of [Math.min(30, footage.durationS / 4), 0]) {
    const args = words(
      atS > 0 && `-ss ${atS.toFixed(3)}`,
      READ_SOURCE,
      `-map 0:${footage.video.index} -vf ${filters}`,
      '-frames:v 1 -compression_level 1 poster.png',
    );
    const poster = await ffmpeg
      .run(args, options)
      .then(() => readFile(join(options.cwd, 'poster.png')))
      .catch(() => null);
    options.signal?.throwIfAborted();
    if (poster) return poster;
  }
  return null;
}

/** Writes sheets of seek thumbnails and their track, from a rendition that is already there. */
export async function takeThumbnails(
  ffmpeg: Ffmpeg,
  from: Step,
  durationS: number,
  options: RunOptions,
): Promise<void> {
  const folder = join(options.cwd, THUMBNAILS_FOLDER);
  const { width, height } = fit(from, 90);
  const everyS = Math.max(2, Math.ceil(durationS / MAX_THUMBNAILS));
  await mkdir(folder, { recursive: true });
  const filters = `fps=1/${everyS}:start_time=0:round=up,scale=${width}:${height},${TO_RGB},tile=${SHEET_SIDE}x${SHEET_SIDE}`;
  await ffmpeg.run(
    words(
      `-i ${from.name}/${RENDITION_PLAYLIST} -an -vf ${filters} -start_number 0 ${THUMBNAILS_FOLDER}/%d.png`,
    ),
    options,
  );
  const sheets = await readdir(folder);
  for (const sheet of sheets) {
    const png = join(folder, sheet);
    const webp = sharp(await readFile(png))
      .timeout({ seconds: 60 })
      .webp({ quality: 65 });
    // sharp's own writing fails with no code, which would hide a full disk.
    await writeFile(png.replace(/png$/, 'webp'), await webp.toBuffer());
    await rm(png);
  }
  // The sound may run on for a moment after the last frame.
  const count = Math.min(
    Math.max(1, Math.ceil((durationS - 0.2) / everyS)),
    sheets.length * SHEET_SIDE ** 2,
  );
  const cues = Array.from({ length: count }, (_, index) => {
    const [x, y] = [index % SHEET_SIDE, Math.floor(index / SHEET_SIDE) % SHEET_SIDE];
    const endS = index === count - 1 ? durationS : (index + 1) * everyS;
    const picture = `${Math.floor(index / SHEET_SIDE ** 2)}.webp#xywh=${x * width},${y * height},${width},${height}`;
    return `${vttTime(index * everyS * 1000)} --> ${vttTime(endS * 1000)}\n${picture}\n`;
  });
  await writeFile(join(folder, THUMBNAILS_TRACK), ['WEBVTT\n', ...cues].join('\n'));
}
