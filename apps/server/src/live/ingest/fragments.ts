/** Reads the fragmented MP4 that our own ffmpeg writes: the picture first, a fragment for each keyframe. */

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

/** The content of the first box at each step of the path. */
function inside(content: Buffer, ...path: string[]): Buffer {
  const [type, ...rest] = path;
  if (!type) return content;
  for (let at = 0; at < content.length; at += content.readUInt32BE(at)) {
    if (content.toString('latin1', at + 4, at + HEADER_BYTES) !== type) continue;
    return inside(content.subarray(at + HEADER_BYTES, at + content.readUInt32BE(at)), ...rest);
  }
  throw new Error(`ffmpeg wrote no ${type} box.`);
}

function describe(init: Buffer): Omit<Fragment, 'media' | 'durationS'> & { timescale: number } {
  const [track, clock] = [
    inside(init, 'moov', 'trak', 'tkhd'),
    inside(init, 'moov', 'trak', 'mdia', 'mdhd'),
  ];
  const profile = init.indexOf('avcC') + 5;
  return {
    init,
    width: track.readUInt16BE(track.length - 8),
    height: track.readUInt16BE(track.length - 4),
    codecs: `avc1.${init.toString('hex', profile, profile + 3)},mp4a.40.2`,
    timescale: clock.readUInt32BE(clock[0] === 1 ? 20 : 12),
  };
}

/** How long a fragment's picture lasts, in its track's ticks: 0 if it holds only sound. */
function ticksOf(media: Buffer): number {
  const [header, run] = [
    inside(media, 'moof', 'traf', 'tfhd'),
    inside(media, 'moof', 'traf', 'trun'),
  ];
  if (header.readUInt32BE(4) !== 1) return 0;
  // Each flag that is set adds a four-byte field.
  const bytesFor = (box: Buffer, ...flags: number[]): number =>
    4 * flags.filter((flag) => box.readUInt32BE(0) & flag).length;
  const samples = run.readUInt32BE(4);
  if (!bytesFor(run, 0x100)) return samples * header.readUInt32BE(8 + bytesFor(header, 0x2));
  const [first, step] = [8 + bytesFor(run, 0x1, 0x4), bytesFor(run, 0x100, 0x200, 0x400, 0x800)];
  let ticks = 0;
  for (let sample = 0; sample < samples; sample++) ticks += run.readUInt32BE(first + sample * step);
  return ticks;
}

async function* boxesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [held, length, wanted]: [Buffer[], number, number] = [[], 0, HEADER_BYTES];
  for await (const bytes of stream) {
    held.push(bytes);
    length += bytes.length;
    while (length >= wanted) {
      const all = Buffer.concat(held);
      const size = all.readUInt32BE(0);
      if (size < HEADER_BYTES) throw new Error('ffmpeg wrote a box with no length.');
      if (size <= length) yield all.subarray(0, size);
      [held, length, wanted] =
        size <= length
          ? [[all.subarray(size)], length - size, HEADER_BYTES]
          : [[all], length, size];
    }
  }
}

export async function* fragmentsOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Fragment, void> {
  let track: ReturnType<typeof describe> | undefined;
  let boxes: Buffer[] = [];
  for await (const box of boxesOf(stream)) {
    boxes.push(box);
    const type = box.toString('latin1', 4, HEADER_BYTES);
    if (type !== 'moov' && type !== 'mdat') continue;
    const whole = Buffer.concat(boxes);
    boxes = [];
    if (!track) track = describe(whole);
    else yield { ...track, media: whole, durationS: ticksOf(whole) / track.timescale };
  }
}
