import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  encode,
  findFfmpeg,
  inspect,
  masterPlaylist,
  RENDITION_PLAYLIST,
  takeThumbnails,
  THUMBNAILS_FOLDER,
  underFolder,
} from '../../video/media';
import { renderVisualiser } from './visualiser';

const LENGTH_S = 6;
const STEPS = [
  { name: '180p', width: 320, height: 180 },
  { name: '360p', width: 640, height: 360 },
] as const;
const CAPTIONS = `WEBVTT

00:00:00.000 --> 00:00:03.000
[Electric piano over a slow beat]

00:00:03.000 --> 00:00:06.000
[The melody climbs]
`;

/** Writes a few seconds of HLS, with captions and seek thumbnails, that play from static files. */
export async function writeFixtureClip(folder: string): Promise<void> {
  const ffmpeg = findFfmpeg(process.env);
  if (!ffmpeg) throw new Error('The clip needs ffmpeg and ffprobe on the PATH.');
  const cwd = await mkdtemp(join(tmpdir(), 'houselights-clip-'));
  const options = { cwd, timeLimitS: 600 };
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  await renderVisualiser(ffmpeg, { seed: 0, lengthS: LENGTH_S, width: 640 }, cwd);
  const footage = await inspect(ffmpeg, LENGTH_S * 2, options);
  const renditions = [];
  for (const step of STEPS) {
    renditions.push(await encode(ffmpeg, footage, step, { startS: 0, lengthS: LENGTH_S }, options));
    await cp(join(cwd, step.name), join(folder, step.name), {
      recursive: true,
      filter: (file) => !file.endsWith('.m3u8'),
    });
    const playlist = await readFile(join(cwd, step.name, RENDITION_PLAYLIST), 'utf8');
    await writeFile(join(folder, `${step.name}.m3u8`), underFolder(playlist, step.name));
  }
  await takeThumbnails(ffmpeg, STEPS[1], LENGTH_S, options);
  await cp(join(cwd, THUMBNAILS_FOLDER), folder, { recursive: true });
  await writeFile(join(folder, 'master.m3u8'), masterPlaylist(renditions, []));
  await writeFile(join(folder, 'captions.vtt'), CAPTIONS);
  await rm(cwd, { recursive: true });
}
