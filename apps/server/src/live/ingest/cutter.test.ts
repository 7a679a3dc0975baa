import { PIECE_TARGET_S } from '../takes';
import { createCutter } from './cutter';
import { PICTURE, SOUND } from './fragments';
import { readLadder, rungsFor } from './ladder';

/** The main picture, whose decoding may run ahead, and a second that is shown at the same times. */
function cut(timesS, isKeyframe, leadS = 0) {
  const samples = timesS.slice(0, -1).flatMap((atS, frame) => {
    const shared = { frame, isKeyframe: isKeyframe(frame), durationS: timesS[frame + 1] - atS };
    return [
      { ...shared, track: 1, atS, leadS },
      { ...shared, track: 3, atS: atS + leadS, leadS: 0 },
    ];
  });
  const cutter = createCutter([1, 3], 1);
  const cuts = samples.sort((a, b) => a.atS - b.atS).flatMap((sample) => cutter.add(sample));
  return [...cuts, ...cutter.end()];
}
const evenly = (rate, count) =>
  Array.from({ length: count + 1 }, (_, frame) => Math.round((frame * 1000) / rate) / 1000);
const lengthsOf = (cuts) =>
  cuts
    .filter(({ closes }) => closes)
    .map(({ fromS, durationS }) => +(fromS + durationS).toFixed(2));

test.each([2, 5, 10, 15, 24, 25, 29.97, 30, 50, 60])(
  'at %d frames a second, pieces keep to HLS’s bounds and hold the same frames in each rendition',
  (rate) => {
    const gap = Math.round(rate);
    const cuts = cut(evenly(rate, 3 * gap), (frame) => frame % gap === 0, 0.066);
    for (const { durationS, closes, pictures } of cuts) {
      expect(durationS).toBeLessThanOrEqual(PIECE_TARGET_S);
      expect(durationS).toBeGreaterThanOrEqual(closes ? 0.001 : 0.85 * PIECE_TARGET_S);
      const [main, other] = pictures.map((frames) => frames.map(({ frame }) => frame));
      expect(other).toEqual(main);
    }
    expect(cuts.flatMap(({ pictures }) => pictures[0])).toHaveLength(3 * gap);
    expect(lengthsOf(cuts)).toEqual([1, 2, 3]);
  },
);

test('no piece is empty, however late the keyframe that ends its slice', () => {
  const SOUND_S = 1024 / 48_000;
  for (let lateMs = 1; lateMs <= 600; lateMs++) {
    const keyframeS = 0.6 + PIECE_TARGET_S + lateMs / 1000;
    const samples = [
      ...[0, 0.25, 0.5, 0.6, keyframeS].map((atS) => ({
        ...{ track: PICTURE, atS, durationS: 0.033, leadS: 0 },
        isKeyframe: atS === 0 || atS === keyframeS,
      })),
      ...Array.from({ length: 80 }, (_, at) => ({ track: SOUND, atS: at * SOUND_S })),
    ];
    const cutter = createCutter([PICTURE], 1);
    const cuts = samples.sort((a, b) => a.atS - b.atS).flatMap((sample) => cutter.add(sample));
    expect(cuts.filter(({ pictures, sound }) => pictures[0].length + sound.length === 0)).toEqual(
      [],
    );
    expect(cuts.reduce((sum, { durationS }) => sum + durationS, 0)).toBeCloseTo(keyframeS, 2);
    for (const { durationS } of cuts.slice(0, -1))
      expect(durationS).toBeGreaterThanOrEqual(0.85 * PIECE_TARGET_S);
  }
});

test.each([
  ['every frame', () => true, [0.5, 1, 1.5, 2]],
  ['a scene cut just after one', (frame) => [0, 2, 12].includes(frame), [1.2, 2]],
  [
    'a scene cut that the next would follow too late',
    (frame) => [0, 6, 16].includes(frame),
    [0.6, 1.6, 2],
  ],
  ['none after the first', (frame) => frame === 0, [1.4, 2]],
])('with keyframes at %s, a slice rounds to a second', (_, isKeyframe, endsS) =>
  expect(lengthsOf(cut(evenly(10, 20), isKeyframe))).toEqual(endsS),
);

test.each([
  [{}, ['main 1280x720']],
  [
    { LIVE_RENDITIONS: '360, 540p,720,1080,360' },
    ['main 1280x720', '540p 960x540', '360p 640x360'],
  ],
  [
    { LIVE_RENDITIONS: '240,360', LIVE_LOW_RENDITION: 'true' },
    ['main 1280x720', 'low 640x360', '240p 426x240'],
  ],
])('%j makes a ladder of a 720p source', (env, expected) => {
  const rungs = rungsFor(readLadder(env), { width: 1280, height: 720 }, true);
  expect(rungs.map(({ name, width, height }) => `${name} ${width}x${height}`)).toEqual(expected);
});

test.each(['hd', '640x360', '100', '2160', '361', '144,240,360,480,540,720'])(
  'LIVE_RENDITIONS=%s stops the start',
  (LIVE_RENDITIONS) =>
    expect(() => readLadder({ LIVE_RENDITIONS })).toThrow('LIVE_RENDITIONS must list up to 5 even'),
);
