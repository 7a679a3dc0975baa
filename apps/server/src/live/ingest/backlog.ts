/** Follows a stream so that a relay can start at any moment, and knows what that relay must do. */
import type { Frame } from './flv';
import type { Plan } from './relayCommand';

export interface Backlog {
  add(frame: Frame): void;
  /** From the last keyframe on. Undefined until the stream has shown what it is. */
  opening(): { frames: [Frame, ...Frame[]]; plan: Plan } | undefined;
  /** Goes up whenever a relay that is running no longer fits the stream. */
  version(): number;
  needsEncoding(): boolean;
}

const H264 = 7;
/** Baseline, Main and High, which are all 8-bit 4:2:0. */
const PROFILES = [66, 77, 100];
const LOOK_MS = 500;
/** A viewer who joins waits for the next keyframe, and gives up after 3 s. */
const MAX_KEYFRAME_GAP_MS = 2200;
const SOUND_GONE_MS = 2000;
const MAX_HELD_BYTES = 24_000_000;
const MAX_FRAME_RATE = 30;

const isPlainH264 = ({ body, settings }: Frame): boolean =>
  body.length > 5 && ((body[0] ?? 0) & 0x8f) === H264 && PROFILES.includes(settings?.[6] ?? 0);

export function createBacklog(): Backlog {
  let [held, heldBytes] = [[] as Frame[], 0];
  let keyframe: Frame | undefined;
  let sound: Frame | undefined;
  let [firstMs, lastMs, shownMs, pictures] = [NaN, NaN, -Infinity, 0];
  let [encode, version] = [false, 0];

  function fitsAsItIs(frame: Frame): boolean {
    if (!isPlainH264(frame)) return false;
    const beforeMs = shownMs;
    shownMs = frame.atMs + frame.body.readIntBE(2, 3);
    // B-frames are shown before frames that came earlier.
    return shownMs >= beforeMs && frame.atMs - (keyframe ?? frame).atMs <= MAX_KEYFRAME_GAP_MS;
  }

  function addPicture(frame: Frame): void {
    if (pictures++ === 0) firstMs = frame.atMs;
    lastMs = frame.atMs;
    if (!encode && !fitsAsItIs(frame)) [encode, version] = [true, version + 1];
    if (sound && lastMs - sound.atMs > SOUND_GONE_MS) [sound, version] = [undefined, version + 1];
    if (!frame.isKeyframe) return;
    if (encode && frame.settings !== keyframe?.settings) version += 1;
    [keyframe, held, heldBytes] = [frame, [], 0];
  }

  return {
    version: () => version,
    needsEncoding: () => encode,
    add(frame) {
      if (!keyframe && !frame.isKeyframe) return;
      if (frame.track === 'picture') addPicture(frame);
      else {
        if (!sound || frame.settings !== sound.settings) version += 1;
        sound = frame;
      }
      if (frame !== keyframe && (heldBytes += frame.body.length) <= MAX_HELD_BYTES)
        held.push(frame);
    },
    opening() {
      if (!keyframe || heldBytes > MAX_HELD_BYTES || lastMs - firstMs < LOOK_MS) return undefined;
      const { atMs } = keyframe;
      const heard = held.filter((frame) => frame.track === 'sound' && frame.atMs >= atMs);
      const [first, ...rest] = sound ? heard.filter((one) => one.settings === sound?.settings) : [];
      if (sound && !first) return undefined;
      const later = new Set(rest);
      const rate = Math.round(((pictures - 1) * 1000) / (lastMs - firstMs));
      return {
        // ffmpeg looks for tracks only at the very start.
        frames: [
          keyframe,
          ...(first ? [first] : []),
          ...held.filter((frame) => frame.track === 'picture' || later.has(frame)),
        ],
        plan: {
          sound: Boolean(sound),
          skipS: (lastMs - atMs) / 1000,
          ...(encode && {
            encodeAt: [24, 25].includes(rate) ? rate : rate === 50 ? 25 : MAX_FRAME_RATE,
          }),
        },
      };
    },
  };
}
