/**
 * One ffmpeg can only package a stream that stays as it began. So a stream is cut into stretches
 * wherever its picture changes size, its sound starts, stops or changes, or a keyframe is overdue.
 */
import { Readable } from 'node:stream';
import { LONGEST_SLICE_S } from '../takes';
import { BadStream, UNREADABLE } from './feed';
import { FLV_HEADER, framesOf, tagOf, type Frame, type Track } from './flv';

export interface Stretch {
  /** FLV that begins with a keyframe, at time 0. */
  bytes: Readable;
  /** It begins at the last keyframe before the change, so the stretch before it has this much too. */
  overlapS: number;
  /** Where the next stretch begins, once there is one. */
  nextAtS?: number;
  /** The longest that the connection has gone without a keyframe so far. */
  keyframeGapS: number;
  /** Set by its reader. The stretch then ends as soon as a keyframe is overdue. */
  passedThrough: boolean;
}

/** Sound that starts later than this is late. ffmpeg looks for it for twice as long. */
const SOUND_DUE_MS = 500;
const SOUND_GONE_MS = 2000;
const PICTURE_DUE_MS = 15_000;
/** Past this, a change has to wait for the next keyframe. */
const MAX_HELD_BYTES = 24_000_000;

type Frames = AsyncGenerator<Frame, void>;

async function firstKeyframe(frames: Frames): Promise<Frame> {
  for (let startMs; ;) {
    const { value: frame } = await frames.next();
    if (frame?.isKeyframe) return frame;
    if (!frame || frame.atMs - (startMs ??= frame.atMs) > PICTURE_DUE_MS)
      throw new BadStream(UNREADABLE);
  }
}

interface Opening extends Pick<Stretch, 'overlapS' | 'keyframeGapS'> {
  lead: [Frame, ...Frame[]];
}

/** Writes a stretch, and gives the opening of the next, if the stream goes on. */
async function* write(
  frames: Frames,
  lead: Opening['lead'],
  stretch: Stretch,
): AsyncGenerator<Buffer, Opening | undefined> {
  const startMs = lead[0].atMs;
  const settings = new Map<Track, Frame['settings']>();
  let [keyframe, since, heldBytes] = [lead[0], [] as Frame[], 0];
  let [shownMs, heardMs] = [startMs, startMs];

  function* tagsOf(frame: Frame): Generator<Buffer> {
    const { track, atMs, body } = frame;
    if (frame.isKeyframe) [keyframe, since, heldBytes] = [frame, [], 0];
    else if ((heldBytes += body.length) <= MAX_HELD_BYTES) since.push(frame);
    if (track === 'picture') shownMs = atMs;
    else heardMs = Math.max(shownMs, atMs);
    if (frame.settings && frame.settings !== settings.get(track))
      yield tagOf(track, atMs - startMs, frame.settings);
    settings.set(track, frame.settings);
    yield tagOf(track, atMs - startMs, body);
  }

  function soundChanges(frame: Frame): boolean {
    if (frame.track === 'picture')
      return settings.has('sound') && shownMs - heardMs > SOUND_GONE_MS;
    return settings.has('sound')
      ? frame.settings !== settings.get('sound')
      : Math.max(shownMs, frame.atMs) - startMs > SOUND_DUE_MS;
  }

  function handOver(...next: Opening['lead']): Opening {
    stretch.nextAtS = (next[0].atMs - startMs) / 1000;
    const overlapS = Math.max(0, shownMs - next[0].atMs) / 1000;
    return { lead: next, overlapS, keyframeGapS: stretch.keyframeGapS };
  }

  yield FLV_HEADER;
  for (const frame of lead) if (frame.atMs >= startMs) yield* tagsOf(frame);
  for (;;) {
    const { value: frame } = await frames.next();
    if (!frame) return undefined;
    if (frame.atMs < startMs) continue;
    if (frame.track === 'picture') {
      const gapS = (frame.atMs - keyframe.atMs) / 1000;
      stretch.keyframeGapS = Math.max(stretch.keyframeGapS, gapS);
      if (frame.isKeyframe && frame.settings !== lead[0].settings) return handOver(frame);
      if (stretch.passedThrough && gapS > LONGEST_SLICE_S)
        return handOver(keyframe, ...since, frame);
    }
    if (!soundChanges(frame)) yield* tagsOf(frame);
    else if (heldBytes <= MAX_HELD_BYTES) {
      // Sound may travel behind the picture. The next stretch must still know that there is some.
      const first = { ...frame, atMs: Math.max(frame.atMs, keyframe.atMs) };
      return handOver(keyframe, ...since.filter(({ track }) => track === 'picture'), first);
    } else if (frame.track === 'picture') yield* tagsOf(frame);
  }
}

/** Each stretch must be read to its end before the next is asked for. */
export async function* stretchesOf(
  flv: AsyncIterable<Buffer>,
  onFrame?: (frame: Frame) => void,
): AsyncGenerator<Stretch> {
  const frames = framesOf(flv, onFrame);
  let next: Opening | undefined = {
    lead: [await firstKeyframe(frames)],
    overlapS: 0,
    keyframeGapS: 0,
  };
  let failure: unknown;
  while (next) {
    const { lead, ...known }: Opening = next;
    next = undefined;
    const bytes = async function* (): AsyncGenerator<Buffer> {
      try {
        next = yield* write(frames, lead, stretch);
      } catch (error) {
        // What came before the failure is still shown.
        failure = error;
      }
    };
    const stretch: Stretch = {
      ...known,
      passedThrough: false,
      bytes: Readable.from(bytes(), { objectMode: false }),
    };
    yield stretch;
  }
  if (failure) throw failure;
}
