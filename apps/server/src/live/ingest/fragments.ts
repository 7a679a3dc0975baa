/**
 * Takes apart the fragmented MP4 that our own ffmpeg writes, and puts its samples into new fragments.
 * mp4box reads only the header: it keeps every sample that it is shown, and writes a fragment for each.
 */
import { createFile, MP4BoxBuffer } from 'mp4box';
import { recordsOf } from '../../platform/platform';

/** ffmpeg numbers its tracks from 1: the main picture, the sound, then the other pictures. */
export const [PICTURE, SOUND] = [1, 2];

/** A frame of picture or sound. `ticks` are in its track's own time. */
export interface Sample {
  track: number;
  isKeyframe: boolean;
  /** When it is decoded. It is shown `leadS` later. */
  atS: number;
  leadS: number;
  durationS: number;
  ticks: { at: number; lead: number; duration: number };
  flags: number;
  bytes: Buffer;
}

/** One of the pictures, and a header for a file that holds only it and the sound. */
export interface Picture {
  track: number;
  init: Buffer;
  width: number;
  height: number;
  codecs: string;
}

const HEADER_BYTES = 8;
const NOT_A_KEYFRAME = 0x10000;
/** The flags that say which fields a `tfhd` and a `trun` have. */
const TFHD = { base: 1, description: 2, duration: 8, size: 0x10, flags: 0x20, fromMoof: 0x20000 };
const TRUN = { offset: 1, firstFlags: 4, duration: 0x100, size: 0x200, flags: 0x400, lead: 0x800 };
const VERSION_1 = 1 << 24;
const ENABLED_IN_MOVIE = 3;

const typeOf = (box: Buffer): string => box.toString('latin1', 4, HEADER_BYTES);

function childrenOf(parent: Buffer, type?: string): Buffer[] {
  const children: Buffer[] = [];
  for (let at = HEADER_BYTES; at < parent.length;)
    children.push(parent.subarray(at, (at += Math.max(HEADER_BYTES, parent.readUInt32BE(at)))));
  return children.filter((child) => !type || typeOf(child) === type);
}

function childOf(parent: Buffer, type: string): Buffer {
  const [child] = childrenOf(parent, type);
  if (!child) throw new Error(`ffmpeg wrote no ${type}.`);
  return child;
}

function numbers(values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes.writeUInt32BE(value >>> 0, index * 4));
  return bytes;
}

const sizeOf = (all: Buffer[]): number => all.reduce((sum, { length }) => sum + length, 0);

const box = (type: string, ...content: Buffer[]): Buffer =>
  Buffer.concat([numbers([HEADER_BYTES + sizeOf(content)]), Buffer.from(type), ...content]);

/** Every rendition's picture is track 1, so that a player which changes between them sees the same tracks. */
function initFor(ftyp: Buffer, moov: Buffer, track: number): Buffer {
  const copy = Buffer.from(moov);
  const own = (all: Buffer[]): [Buffer, Buffer] =>
    [all[track - 1], all[SOUND - 1]] as [Buffer, Buffer];
  const traks = own(childrenOf(copy, 'trak'));
  const defaults = own(childrenOf(childOf(copy, 'mvex'), 'trex'));
  const tkhd = childOf(traks[0], 'tkhd');
  tkhd.writeUInt8(ENABLED_IN_MOVIE, 11);
  tkhd.writeUInt32BE(PICTURE, tkhd[8] === 1 ? 28 : 20);
  defaults[0].writeUInt32BE(PICTURE, 12);
  const header = box('moov', childOf(copy, 'mvhd'), ...traks, box('mvex', ...defaults));
  return Buffer.concat([ftyp, header]);
}

function describe(ftyp: Buffer, moov: Buffer): { pictures: Picture[]; timescales: number[] } {
  const file = createFile();
  const bytes = new Uint8Array(Buffer.concat([ftyp, moov])).buffer;
  file.appendBuffer(MP4BoxBuffer.fromArrayBuffer(bytes, 0));
  const { tracks, videoTracks } = file.getInfo();
  if (videoTracks.length === 0) throw new Error('ffmpeg wrote no picture.');
  return {
    timescales: tracks.map(({ timescale }) => timescale),
    pictures: videoTracks.map(({ id, track_width, track_height, codec }) => ({
      track: id,
      init: initFor(ftyp, moov, id),
      // The size is as shown, which is no whole number when pixels are not square.
      width: Math.floor(track_width),
      height: Math.floor(track_height),
      codecs: `${codec},mp4a.40.2`,
    })),
  };
}

/** Reads a box's fields in turn. One that its flags leave out is undefined. */
function fieldsOf(full: Buffer): (flag?: number) => number | undefined {
  const flags = full.readUInt32BE(HEADER_BYTES);
  let at = HEADER_BYTES;
  return (flag) => (flag && !(flags & flag) ? undefined : full.readInt32BE((at += 4)));
}

function* samplesIn(moof: Buffer, mdat: Buffer, timescales: number[]): Generator<Sample> {
  for (const traf of childrenOf(moof, 'traf')) {
    const header = fieldsOf(childOf(traf, 'tfhd'));
    const [track = 0] = [header(), header(TFHD.base), header(TFHD.base), header(TFHD.description)];
    const usual = [header(TFHD.duration), header(TFHD.size), header(TFHD.flags)];
    const scale = timescales[track - 1] ?? 1;
    let at = Number(childOf(traf, 'tfdt').readBigInt64BE(12));
    for (const trun of childrenOf(traf, 'trun')) {
      const field = fieldsOf(trun);
      const count = field() ?? 0;
      let offset = (field(TRUN.offset) ?? 0) - moof.length;
      const firstFlags = field(TRUN.firstFlags);
      for (let index = 0; index < count; index++) {
        const duration = field(TRUN.duration) ?? usual[0] ?? 0;
        const size = field(TRUN.size) ?? usual[1] ?? 0;
        const flags = field(TRUN.flags) ?? (index === 0 ? firstFlags : undefined) ?? usual[2] ?? 0;
        const lead = field(TRUN.lead) ?? 0;
        yield {
          track,
          isKeyframe: !(flags & NOT_A_KEYFRAME),
          atS: at / scale,
          leadS: lead / scale,
          durationS: duration / scale,
          ticks: { at, lead, duration },
          flags,
          bytes: mdat.subarray(offset, (offset += size)),
        };
        at += duration;
      }
    }
  }
}

/** Each sample as soon as ffmpeg has written it, with the pictures that the stream holds. */
export async function* samplesOf(
  stream: AsyncIterable<Buffer>,
): AsyncGenerator<{ sample: Sample; pictures: Picture[] }> {
  let header: ReturnType<typeof describe> | undefined;
  let before: Buffer = Buffer.alloc(0);
  for await (const next of recordsOf(stream, HEADER_BYTES, (start) => start.readUInt32BE(0))) {
    if (typeOf(next) === 'moov') header = describe(before, next);
    if (typeOf(next) === 'mdat' && header) {
      const samples = [...samplesIn(before, next, header.timescales)].sort((a, b) => a.atS - b.atS);
      for (const sample of samples) yield { sample, pictures: header.pictures };
    }
    before = next;
  }
}

/** One fragment of a picture and its sound. Fragments are numbered from 1. */
export function fragmentOf(number: number, picture: Sample[], sound: Sample[]): Buffer {
  const moofFor = (firstOffset: number): Buffer => {
    let offset = firstOffset;
    const trafs = [picture, sound].flatMap((samples, index) => {
      if (!samples[0]) return [];
      const { at } = samples[0].ticks;
      const fields = TRUN.offset | TRUN.duration | TRUN.size | TRUN.flags | TRUN.lead;
      const run = numbers([
        ...[VERSION_1 | fields, samples.length, offset],
        ...samples.flatMap(({ ticks, bytes, flags }) => [
          ticks.duration,
          bytes.length,
          flags,
          ticks.lead,
        ]),
      ]);
      offset += sizeOf(samples.map(({ bytes }) => bytes));
      return box(
        'traf',
        box('tfhd', numbers([TFHD.fromMoof, PICTURE + index])),
        box('tfdt', numbers([VERSION_1, Math.floor(at / 2 ** 32), at % 2 ** 32])),
        box('trun', run),
      );
    });
    return box('moof', box('mfhd', numbers([0, number])), ...trafs);
  };
  return Buffer.concat([
    moofFor(moofFor(0).length + HEADER_BYTES),
    box('mdat', ...[...picture, ...sound].map(({ bytes }) => bytes)),
  ]);
}
