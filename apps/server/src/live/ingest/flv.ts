/** Reads and writes FLV as far as is needed to start a stream afresh from any of its keyframes. */
import { recordsOf } from '../../platform/platform';

export type Track = 'picture' | 'sound';

export interface Frame {
  track: Track;
  isKeyframe: boolean;
  /** On a clock that never jumps, wherever the encoder's began. */
  atMs: number;
  body: Buffer;
  /** What a decoder needs first, if its format has that: the same object until it changes. */
  settings: Buffer | undefined;
}

export const FLV_HEADER = Buffer.from('464c5601050000000900000000', 'hex');
const [TAG_HEADER, TAG_TRAILER] = [11, 4];
const TAG_TYPES = { sound: 8, picture: 9 };
const [H264, HEVC, AAC, EXTENDED_SOUND] = [7, 12, 10, 9];
const [SPS, PPS] = [7, 8];
/** Where an H.264 tag's own bytes begin. */
const H264_START = 5;
/** A clock that moves further than this was set anew, or has run over. */
const JUMP = { forwardMs: 10_000, backMs: 500 };
/** Sound that begins further behind the picture than this counts from a zero of its own. */
const MAX_LAG_MS = 2000;

/** Undefined for a tag that is neither, such as an end mark or a further track. */
function kindOf(track: Track, [first = 0, second]: Buffer): 'settings' | 'frame' | undefined {
  if (second === undefined) return undefined;
  const [high, low] = [first >> 4, first & 15];
  if (track === 'picture' ? high >= 8 : high === EXTENDED_SOUND)
    return (['settings', 'frame', undefined, 'frame'] as const)[low];
  if (track === 'picture' ? low === H264 || low === HEVC : high === AAC)
    return (['settings', 'frame'] as const)[second];
  return 'frame';
}

/** Browsers, and encoders that relay, change size with no new settings tag: only the keyframe says so. */
function settingsWithin(keyframe: Buffer, current: Buffer): Buffer {
  const lengthBytes = ((current[H264_START + 4] ?? 3) & 3) + 1;
  const units: Buffer[] = [];
  for (let at = H264_START; at + lengthBytes < keyframe.length;) {
    const start = at + lengthBytes;
    at = start + keyframe.readUIntBE(at, lengthBytes);
    units.push(keyframe.subarray(start, at));
  }
  const [[sps], pps] = [SPS, PPS].map((type) =>
    units.filter((unit) => ((unit[0] ?? 0) & 31) === type),
  ) as [Buffer[], Buffer[]];
  if (!sps || pps.length === 0 || current.includes(sps)) return current;
  const sized = (unit: Buffer): Buffer[] => [Buffer.of(unit.length >> 8, unit.length), unit];
  return Buffer.concat([
    Buffer.of(0x10 | H264, 0, 0, 0, 0, 1, ...sps.subarray(1, 4), 0xfb + lengthBytes, 0xe1),
    ...sized(sps),
    Buffer.of(pps.length),
    ...pps.flatMap(sized),
  ]);
}

/** The other way round: an H.264 keyframe's body, with its settings put before its picture. */
export function withSettingsWithin({ body, settings }: Frame): Buffer {
  if (!settings || body[0] !== (0x10 | H264)) return body;
  const lengthBytes = (settings.readUInt8(H264_START + 4) & 3) + 1;
  const units: Buffer[] = [];
  let at = H264_START + 5;
  for (const countMask of [31, 255]) {
    for (let left = settings.readUInt8(at++) & countMask; left > 0; left -= 1) {
      const [length, size] = [settings.readUInt16BE(at), Buffer.alloc(lengthBytes)];
      size.writeUIntBE(length, 0, lengthBytes);
      units.push(size, settings.subarray(at + 2, (at += 2 + length)));
    }
  }
  return Buffer.concat([body.subarray(0, H264_START), ...units, body.subarray(H264_START)]);
}

function createClock(): (track: Track, statedMs: number) => number {
  const lastMs = { picture: -Infinity, sound: -Infinity };
  const shiftMs = { picture: 0, sound: 0 };
  return (track, statedMs) => {
    const nowMs = Math.max(lastMs.picture, lastMs.sound);
    const isFirstSound = track === 'sound' && lastMs.sound === -Infinity;
    const earliestMs = isFirstSound ? nowMs - MAX_LAG_MS : lastMs[track] - JUMP.backMs;
    const fits = (atMs: number): boolean =>
      nowMs === -Infinity || (Math.abs(atMs - nowMs) <= JUMP.forwardMs && atMs >= earliestMs);
    // The track that jumps second takes the shift of the first, so that they stay in step.
    shiftMs[track] =
      [shiftMs[track], ...Object.values(shiftMs)].find((shift) => fits(statedMs + shift)) ??
      nowMs + 1 - statedMs;
    return (lastMs[track] = statedMs + shiftMs[track]);
  };
}

/** Metadata is left out: ffmpeg would take it for a third track, with a clock of its own. */
export async function* framesOf(
  flv: AsyncIterable<Buffer>,
  onFrame?: (frame: Frame) => void,
): AsyncGenerator<Frame, void> {
  const settings: Partial<Record<Track, Buffer>> = {};
  const clock = createClock();
  const sizeOf = (tag: Buffer): number =>
    tag[0] === FLV_HEADER[0] ? FLV_HEADER.length : TAG_HEADER + tag.readUIntBE(1, 3) + TAG_TRAILER;
  for await (const tag of recordsOf(flv, TAG_HEADER, sizeOf)) {
    const track = (['picture', 'sound'] as const).find((one) => TAG_TYPES[one] === tag[0]);
    if (!track) continue;
    const body = tag.subarray(TAG_HEADER, -TAG_TRAILER);
    const kind = kindOf(track, body);
    if (kind === 'settings' && !settings[track]?.equals(body)) settings[track] = body;
    if (kind !== 'frame') continue;
    const isKeyframe = track === 'picture' && (body.readUInt8(0) & 0x70) === 0x10;
    if (isKeyframe && body[0] === (0x10 | H264) && settings.picture)
      settings.picture = settingsWithin(body, settings.picture);
    const atMs = clock(track, tag.readUInt8(7) * 2 ** 24 + tag.readUIntBE(4, 3));
    const frame = { track, isKeyframe, atMs, body, settings: settings[track] };
    onFrame?.(frame);
    yield frame;
  }
}

export function tagOf(track: Track, atMs: number, body: Buffer): Buffer {
  const tag = Buffer.alloc(TAG_HEADER + body.length + TAG_TRAILER);
  tag.writeUInt8(TAG_TYPES[track]);
  tag.writeUIntBE(body.length, 1, 3);
  tag.writeUIntBE(atMs & 0xffffff, 4, 3);
  tag.writeUInt8(atMs >>> 24, 7);
  body.copy(tag, TAG_HEADER);
  tag.writeUInt32BE(TAG_HEADER + body.length, TAG_HEADER + body.length);
  return tag;
}
