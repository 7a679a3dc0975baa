import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { phrase, type Phrase } from '@houselights/contracts/i18n';
import {
  BadFootage,
  READ_SOURCE,
  SOURCE_FILE,
  words,
  type Ffmpeg,
  type RunOptions,
} from './ffmpeg';
import { scanPackets, type Extent } from './packets';
import { chooseTracks, type Track } from './tracks';

/** A stream as ffprobe describes it. */
export interface Stream {
  index: number;
  codec_type?: string;
  codec_name?: string;
  width?: number;
  height?: number;
  sample_aspect_ratio?: string;
  r_frame_rate?: string;
  nb_frames?: string;
  field_order?: string;
  pix_fmt?: string;
  color_range?: string;
  color_space?: string;
  color_transfer?: string;
  color_primaries?: string;
  channels?: number;
  channel_layout?: string;
  sample_fmt?: string;
  tags?: { language?: string };
  disposition?: Partial<
    Record<'default' | 'attached_pic' | 'timed_thumbnails' | 'comment' | 'visual_impaired', number>
  >;
  side_data_list?: ({ side_data_type?: string; rotation?: number } & Partial<
    Record<`crop_${'top' | 'bottom' | 'left' | 'right'}`, number>
  >)[];
}

interface Description {
  streams: Stream[];
  format: { format_name: string; duration?: string };
}

export interface Footage {
  video: Stream;
  tracks: Track[];
  /** Sentences for the owner on what was recorded but will not be played. */
  leftOut: Phrase[];
  /** An MPEG stream, whose clock may start anywhere and start again. */
  broadcast: boolean;
  startS: number;
  /** As it is shown: upright, in square pixels. */
  width: number;
  height: number;
  durationS: number;
  frameRate: number;
  interlaced: boolean;
  spherical: boolean;
}

export const EMPTY_FILE = phrase('The file is empty.');
const CUT_OFF = phrase('The file is cut off: its end is missing. Copy or export it again.');
const MAX_SIDE = 8192;
const MAX_FRAME_RATE = 61;
const SIGNATURES: [RegExp, Phrase][] = [
  [/^%PDF/, phrase('The file is a PDF document, not a video.')],
  [/^PK/, phrase('The file is a ZIP archive or an office document, not a video.')],
  [/^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s, phrase('The file is a still picture, not a video.')],
  [/^(#EXTM3U|ffconcat)/, phrase('The file is a playlist, not a video.')],
];

function ratio(text: string | undefined): number {
  const [over = 0, under = 0] = (text ?? '').split(/[:/]/).map(Number);
  return under > 0 ? over / under : 0;
}

async function whyUnreadable(cwd: string): Promise<Phrase> {
  const file = await open(join(cwd, SOURCE_FILE));
  const { buffer, bytesRead } = await file
    .read(Buffer.alloc(16), 0, 16)
    .finally(() => file.close());
  const head = buffer.toString('latin1');
  if (bytesRead === 0) return EMPTY_FILE;
  if (head.slice(4, 8) === 'ftyp' || head.slice(1, 4) === 'E\xdf\xa3') return CUT_OFF;
  return (
    SIGNATURES.find(([signature]) => signature.test(head))?.[1] ??
    phrase('The file is not a video in a format that can be read.')
  );
}

async function describe(ffmpeg: Ffmpeg, options: RunOptions): Promise<Description> {
  const lines: string[] = [];
  const args = words('-show_streams -show_format -of json', READ_SOURCE);
  const { ok } = await ffmpeg.probe(args, { ...options, onLine: (line) => lines.push(line) });
  if (!ok) throw new BadFootage(await whyUnreadable(options.cwd));
  return JSON.parse(lines.join('')) as Description;
}

const isMovingPicture = ({ codec_type, codec_name, disposition }: Stream): boolean =>
  codec_type === 'video' &&
  Boolean(codec_name) &&
  !disposition?.attached_pic &&
  !disposition?.timed_thumbnails;

function choosePicture(streams: Stream[]): Stream {
  const usable = streams.filter(isMovingPicture);
  const video = usable.find((stream) => stream.disposition?.default) ?? usable[0];
  if (video) return video;
  const unknown = streams.some((stream) => stream.codec_type === 'video' && !stream.codec_name);
  throw new BadFootage(
    unknown
      ? phrase('The picture is in a format that cannot be decoded. Export it as H.264.')
      : phrase('The file has no moving picture.'),
  );
}

function shownSize(video: Stream): Pick<Footage, 'width' | 'height'> {
  // Only an ffmpeg that applies a container's crop reports it.
  const crop = video.side_data_list?.find((data) => data.side_data_type === 'Frame Cropping');
  const width = (video.width ?? 0) - (crop?.crop_left ?? 0) - (crop?.crop_right ?? 0);
  const height = (video.height ?? 0) - (crop?.crop_top ?? 0) - (crop?.crop_bottom ?? 0);
  if (Math.min(width, height) < 2)
    throw new BadFootage(phrase('The file is damaged: its picture has no size.'));
  if (Math.max(width, height) > MAX_SIDE) {
    throw new BadFootage(
      phrase(
        'The picture is {size}; the limit is {max, plural, one {{max} pixel} other {{max} pixels}} a side.',
        { size: `${width}×${height}`, max: MAX_SIDE },
      ),
    );
  }
  const wide = Math.round(width * (ratio(video.sample_aspect_ratio) || 1));
  const rotation = video.side_data_list?.find((data) => data.rotation)?.rotation ?? 0;
  return Math.abs(Math.round(rotation)) % 180 === 90
    ? { width: height, height: wide }
    : { width: wide, height };
}

/** The file's own rate where it keeps to one; else a common rate that is enough for its busiest second. */
function steadyRate(video: Stream, extent: Extent): number {
  const mean = extent.packets / (extent.endS - extent.startS);
  const nominal = ratio(video.r_frame_rate);
  // Interlaced footage often states its rate of fields.
  const kept = [nominal, nominal / 2].find(
    (rate) => rate >= 10 && Math.abs(mean / rate - 1) < 0.05,
  );
  const rate = kept ?? (extent.peakRate > 36 ? 60 : 30);
  return rate / Math.ceil(rate / MAX_FRAME_RATE);
}

/** Recorders that write as they go state no length, and MPEG streams only suggest one. */
function statedLengthS({ format }: Description, video: Stream): number {
  if (format.format_name.startsWith('mpeg')) return 0;
  if (format.format_name === 'avi') return Number(video.nb_frames) / ratio(video.r_frame_rate) || 0;
  return Number(format.duration) || 0;
}

/** Finds what the source file holds, or throws `BadFootage` with the cause. */
export async function inspect(
  ffmpeg: Ffmpeg,
  maxLengthS: number,
  options: RunOptions,
): Promise<Footage> {
  const description = await describe(ffmpeg, options);
  const { streams, format } = description;
  const video = choosePicture(streams);
  const broadcast = format.format_name.startsWith('mpeg');
  const { extents, errors } = await scanPackets(ffmpeg, broadcast, options);
  const picture = extents.get(video.index);
  const statedS = statedLengthS(description, video);
  const reachedS = Math.max(
    ...[...extents.values()].map(({ startS, endS }) => endS - Math.min(0, startS)),
  );
  const endsEarly = /partial file|ended prematurely/i.test(errors);
  const fallsShort = statedS - reachedS > Math.max(0.5, statedS * 0.05);
  if (!picture || fallsShort || (statedS > 0 && endsEarly)) throw new BadFootage(CUT_OFF);

  const frameRate = steadyRate(video, picture);
  const size = shownSize(video);
  const { tracks, leftOut } = await chooseTracks(ffmpeg, streams, extents, options);
  const pictures = streams.filter(
    (stream) => isMovingPicture(stream) && (extents.get(stream.index)?.packets ?? 0) > 1,
  );
  if (pictures.length > 1)
    leftOut.push(
      phrase(
        'The file has {count, plural, one {# picture track} other {# picture tracks}}; only its main one is shown.',
        { count: pictures.length },
      ),
    );
  const startS = Math.min(...[picture, ...tracks].map((extent) => extent.startS));
  const spanS = Math.max(...[picture, ...tracks].map((extent) => extent.endS)) - startS;
  if (spanS > maxLengthS) {
    throw new BadFootage(
      phrase(
        'The video lasts {minutes, plural, one {{minutes} minute} other {{minutes} minutes}}; the limit is {max}.',
        { minutes: Math.ceil(spanS / 60), max: maxLengthS / 60 },
      ),
    );
  }
  return {
    video,
    tracks,
    leftOut,
    broadcast,
    startS,
    ...size,
    durationS: Math.max(spanS, 2 / frameRate),
    frameRate,
    interlaced: /^[tb]{2}$/.test(video.field_order ?? '') || video.codec_name === 'dvvideo',
    spherical:
      video.side_data_list?.some((data) => data.side_data_type === 'Spherical Mapping') ?? false,
  };
}
