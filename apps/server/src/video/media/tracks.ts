import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { phrase, type Phrase } from '@houselights/contracts/i18n';
import {
  BadFootage,
  blameFootage,
  READ_SOURCE,
  words,
  type Ffmpeg,
  type RunOptions,
} from './ffmpeg';
import type { Stream } from './inspect';
import type { Extent } from './packets';

/** A track of sound that goes into the mix. */
export interface Track extends Stream, Pick<Extent, 'startS' | 'endS'> {
  channels: number;
  /** Its channels that hold more than the hiss of an unused input. */
  sounding: number[];
}

const HISS_DB = -60;

/** Hears the tracks through once, to find their silent channels and to drop exact copies. */
async function listen(ffmpeg: Ffmpeg, tracks: Track[], options: RunOptions): Promise<Track[]> {
  const levels = 'astats=metadata=1:measure_perchannel=Peak_level:measure_overall=none';
  const outputs = tracks.map(
    ({ index }, at) =>
      `-map 0:${index} -filter:a:${at} asetnsamples=480000:p=0,${levels},ametadata=print:file=levels-${index}`,
  );
  const hashes: string[] = [];
  await ffmpeg
    .run(words(READ_SOURCE, ...outputs, '-c:a pcm_s32le -f streamhash -hash murmur3 -'), {
      ...options,
      onLine: (line) => hashes.push(line.split('=')[1] ?? line),
    })
    .catch(blameFootage);
  const distinct = new Map<string, Track>();
  for (const [at, track] of tracks.entries()) {
    const report = await readFile(join(options.cwd, `levels-${track.index}`), 'utf8');
    const loud = [...report.matchAll(/astats\.(\d+)\.Peak_level=(\S+)/g)]
      .filter(([, , decibels]) => Number(decibels) > HISS_DB)
      .map(([, channel]) => Number(channel) - 1);
    const sounding = track.sounding.filter((channel) => loud.includes(channel));
    const key = `${hashes[at]} ${track.startS}`;
    if (!distinct.has(key)) distinct.set(key, { ...track, sounding });
  }
  return [...distinct.values()];
}

const languageOf = ({ tags }: Stream): string | undefined =>
  tags?.language === 'und' ? undefined : tags?.language;

/** Why a track is heard instead of the main one, and not with it. */
function asAlternative(track: Track, main: Track, number: number): Phrase | null {
  if (track === main || track.sounding.length === 0) return null;
  const language = languageOf(track);
  if (language && languageOf(main) && language !== languageOf(main))
    return phrase('Sound track {number} is left out: it is in another language ({language}).', {
      number,
      language: language.slice(0, 20),
    });
  const { comment, visual_impaired } = track.disposition ?? {};
  return comment || visual_impaired
    ? phrase('Sound track {number} is left out: it is a commentary or an audio description.', {
        number,
      })
    : null;
}

/** The tracks to mix, and a sentence for the owner about each that cannot be among them. */
export async function chooseTracks(
  ffmpeg: Ffmpeg,
  streams: Stream[],
  extents: Map<number, Extent>,
  options: RunOptions,
): Promise<{ tracks: Track[]; leftOut: Phrase[] }> {
  const audio = streams.filter(({ codec_type }) => codec_type === 'audio');
  const leftOut: Phrase[] = [];
  const numberOf = ({ index }: Stream): number =>
    audio.findIndex((stream) => stream.index === index) + 1;
  const readable: Track[] = [];
  for (const stream of audio) {
    const [extent, { channels, sample_fmt }] = [extents.get(stream.index), stream];
    if (!extent) continue;
    const sounding = Array.from({ length: channels ?? 0 }, (_, channel) => channel);
    // ffprobe names some formats that it has no decoder for, but then it knows no sample format.
    if (!channels || !sample_fmt) {
      leftOut.push(
        phrase('Sound track {number} is left out: it is in a format that cannot be decoded.', {
          number: numberOf(stream),
        }),
      );
    } else
      readable.push({ ...stream, channels, sounding, startS: extent.startS, endS: extent.endS });
  }
  const [first] = readable;
  if (!first && leftOut.length > 0)
    throw new BadFootage(
      phrase('The sound is in a format that cannot be decoded. Export it as AAC.'),
    );
  const isPlain = !first || (readable.length === 1 && first.channels <= 2);
  const heard = isPlain ? readable : await listen(ffmpeg, readable, options);
  const sounding = heard.filter((track) => track.sounding.length > 0);
  const main = sounding.find((track) => track.disposition?.default) ?? sounding[0];
  const tracks = heard.filter((track) => {
    const why = main && asAlternative(track, main, numberOf(track));
    if (why) leftOut.push(why);
    return !why;
  });
  return { tracks, leftOut };
}
