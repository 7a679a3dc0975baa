/** Reads the fragmented MP4 that our own ffmpeg writes: the picture first, a fragment for each keyframe. */
import { createFile, MP4BoxBuffer, type ISOFile } from 'mp4box';
import { recordsOf } from './records';

export interface Fragment {
  /** The header, the same for every fragment. */
  init: Buffer;
  width: number;
  height: number;
  codecs: string;
  media: Buffer;
  durationS: number;
}

const HEADER_BYTES = 8;

const PICTURE_TRACK = 1;

/** A file of its own each time, because mp4box remembers every sample that it has been shown. */
function parse(...boxes: Buffer[]): ISOFile {
  const file = createFile();
  file.appendBuffer(MP4BoxBuffer.fromArrayBuffer(new Uint8Array(Buffer.concat(boxes)).buffer, 0));
  return file;
}

function describe(init: Buffer): Omit<Fragment, 'media' | 'durationS'> & { timescale: number } {
  const [picture] = parse(init).getInfo().videoTracks;
  if (!picture) throw new Error('ffmpeg wrote no picture.');
  const { track_width, track_height, codec, timescale } = picture;
  // The size is as shown, which is no whole number when pixels are not square.
  const [width, height] = [Math.floor(track_width), Math.floor(track_height)];
  return { init, width, height, codecs: `${codec},mp4a.40.2`, timescale };
}

/** How long a fragment's picture lasts, in its track's ticks: 0 if it holds only sound. */
function ticksOf(init: Buffer, headers: Buffer[]): number {
  return parse(init, ...headers)
    .getTrackSamplesInfo(PICTURE_TRACK)
    .reduce((ticks, { duration }) => ticks + duration, 0);
}

/** mp4box cannot hand on a stream's fragments as they came: it only writes new ones from their samples. */
const boxesOf = (stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> =>
  recordsOf(stream, HEADER_BYTES, (box) => box.readUInt32BE(0));

export async function* fragmentsOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Fragment, void> {
  let track: ReturnType<typeof describe> | undefined;
  let boxes: Buffer[] = [];
  for await (const box of boxesOf(stream)) {
    boxes.push(box);
    const type = box.toString('latin1', 4, HEADER_BYTES);
    if (type !== 'moov' && type !== 'mdat') continue;
    const whole = Buffer.concat(boxes);
    const headers = boxes.slice(0, -1);
    boxes = [];
    if (!track) track = describe(whole);
    else
      yield { ...track, media: whole, durationS: ticksOf(track.init, headers) / track.timescale };
  }
}
