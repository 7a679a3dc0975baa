import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { phrase } from '@houselights/contracts/i18n';
import {
  BadFootage,
  blameFootage,
  READ_SOURCE,
  words,
  type Ffmpeg,
  type RunOptions,
} from './ffmpeg';
import { pictureFilters } from './filters';
import type { Footage } from './inspect';
import type { Step } from './ladder';
import { mixSound } from './mix';
import type { Cut, Rendition } from './tables';

export const RENDITION_PLAYLIST = 'index.m3u8';
const SEGMENT_S = 4;
const KEYFRAME_S = 2;

/** About 1 Mbit/s at 360p and 6 at 1080p, and half as much again at high frame rates. */
const maxBitrate = ({ width, height }: Step, frameRate: number): number =>
  Math.round(Math.max(200_000, 42 * (width * height) ** 0.82 * (frameRate > 40 ? 1.5 : 1)));

async function measure(
  folder: string,
  withSound: boolean,
): Promise<Pick<Rendition, 'codecs' | 'bandwidth' | 'averageBandwidth'>> {
  const playlist = await readFile(join(folder, RENDITION_PLAYLIST), 'utf8');
  let [bits, lengthS, peak] = [0, 0, 0];
  for (const [, seconds, file = ''] of playlist.matchAll(/#EXTINF:([\d.]+),\s+(\S+)/g)) {
    const segmentBits = (await stat(join(folder, file))).size * 8;
    bits += segmentBits;
    lengthS += Number(seconds);
    peak = Math.max(peak, segmentBits / Math.max(1, Number(seconds)));
  }
  const init = await readFile(join(folder, 'init.mp4'));
  const at = init.indexOf('avcC');
  if (lengthS === 0 || at < 0)
    throw new BadFootage(phrase('The file is damaged: no picture could be decoded.'));
  return {
    codecs: `avc1.${init.toString('hex', at + 5, at + 8)}${withSound ? ',mp4a.40.2' : ''}`,
    bandwidth: Math.ceil(Math.max(peak, bits / lengthS)),
    averageBandwidth: Math.ceil(bits / lengthS),
  };
}

/** Writes one rendition as fMP4 HLS into the folder of the step's name. */
export async function encode(
  ffmpeg: Ffmpeg,
  footage: Footage,
  step: Step,
  cut: Cut,
  { onProgress, ...options }: RunOptions & { onProgress?: (share: number) => void },
): Promise<Rendition> {
  const { video, tracks, frameRate } = footage;
  const bitrate = maxBitrate(step, frameRate);
  const folder = join(options.cwd, step.name);
  await mkdir(folder, { recursive: true });
  const seek = cut.startS > 0 && `-ss ${cut.startS.toFixed(3)}`;
  const sound = tracks.length > 0 ? mixSound(footage, seek) : null;
  const args = words(
    '-progress pipe:1',
    seek,
    READ_SOURCE,
    ...(sound?.inputs ?? []),
    // Tags go too: a phone writes into them where the clip was taken.
    `-t ${cut.lengthS.toFixed(3)} -map_metadata -1 -map_chapters -1 -max_muxing_queue_size 4096`,
    `-map 0:${video.index} -vf ${await pictureFilters(footage, step, options.cwd)}`,
    `-c:v libx264 -preset veryfast -crf 22 -maxrate ${bitrate} -bufsize ${bitrate * 2}`,
    '-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709',
    `-force_key_frames expr:gte(t,n_forced*${KEYFRAME_S}) -sc_threshold 0`,
    sound && `-filter_complex ${sound.graph} -map [sound] -c:a aac -b:a 160k`,
    `-f hls -hls_time ${SEGMENT_S} -hls_playlist_type vod -hls_segment_type fmp4 -hls_flags independent_segments`,
    `-hls_segment_filename ${step.name}/%d.m4s ${step.name}/${RENDITION_PLAYLIST}`,
  );
  const onLine = (line: string): void => {
    const doneUs = /^out_time_us=(\d+)/.exec(line)?.[1];
    if (doneUs) onProgress?.(Math.min(1, Number(doneUs) / 1e6 / cut.lengthS));
  };
  await ffmpeg.run(args, { ...options, onLine }).catch(blameFootage);
  return { ...step, frameRate, ...(await measure(folder, sound !== null)) };
}
