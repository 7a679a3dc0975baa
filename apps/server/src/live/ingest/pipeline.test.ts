import { PassThrough } from 'node:stream';
import { litArea, loudness, makeFootage, picture, tone } from '../../testing/footage';
import { FLV_HEADER, framesOf, tagOf } from './flv';
import { PICTURE, samplesOf, SOUND } from './fragments';
import { slicesFrom } from './pipeline';

const H264 = '-c:v libx264 -preset veryfast -pix_fmt yuv420p -sc_threshold 0 -c:a aac';
const flv = (inputs, options = '-g 25') => makeFootage(`${inputs} ${H264} ${options} -f flv -`);
const clip = (size, lengthS, options) => flv(`${picture(size, lengthS)} ${tone(lengthS)}`, options);
const joined = (...streams) =>
  Buffer.concat([FLV_HEADER, ...streams.map((stream) => stream.subarray(FLV_HEADER.length))]);

async function framesIn(bytes) {
  const frames = [];
  for await (const frame of framesOf([bytes])) frames.push(frame);
  return frames;
}
const asSent = (frames) =>
  Buffer.concat([
    FLV_HEADER,
    ...frames.flatMap(({ track, atMs, settings, body }) =>
      [settings, body].map((one) => tagOf(track, atMs, one)),
    ),
  ]);

/** Sends so much of the stream, and the rest once a slice has come of that. Gives the parts. */
async function broadcast(bytes, { via = 'rtmp', resizes = false, first = bytes.length } = {}) {
  const input = new PassThrough();
  input.write(bytes.subarray(0, first));
  const finish = () => input.writableEnded || input.end(bytes.subarray(first));
  if (first === bytes.length) finish();
  const { signal } = new AbortController();
  const tools = {
    ffmpeg: 'ffmpeg',
    ffprobe: 'ffprobe',
    ladder: { sides: [], withLow: true },
    signal,
  };
  const parts = [];
  for await (const { slice, traits } of slicesFrom({ via, resizes }, input, tools)) {
    finish();
    expect(Math.round(slice.durationS)).toBeLessThanOrEqual(1);
    const [{ init, media, rendition }] = slice.tracks;
    const size = `${rendition.width}x${rendition.height}`;
    if (slice.opensPart) parts.push({ size, copied: traits.pictureFits, lengthS: 0, file: init });
    if (slice.repeated) continue;
    const part = parts.at(-1);
    part.lengthS += slice.durationS;
    part.file = Buffer.concat([part.file, media]);
  }
  return parts;
}

const about = (seconds) => expect.closeTo(seconds, 0.5);
const totalS = (parts) => parts.reduce((sum, { lengthS }) => sum + lengthS, 0);
/** For each half second, whether there is sound. */
const heard = (parts) => parts.map(({ file }) => loudness(file)).join('');

test.each([
  ['at 3 s', () => clip('160x90', 4, '-g 25 -output_ts_offset 3')],
  ['after 23 days', () => clip('160x90', 4, '-g 25 -output_ts_offset 2000000')],
  [
    'again midway',
    () => joined(clip('160x90', 2, '-g 25 -output_ts_offset 500'), clip('160x90', 2)),
  ],
])('a clock that starts %s plays whole', async (_, make) => {
  const parts = await broadcast(make());
  expect(parts).toMatchObject([{ copied: true, lengthS: about(4) }]);
  expect(heard(parts)).toMatch(/^#{8}/);
});

test.each([
  ['passed through', '-g 25', true],
  ['encoded again', '-g 250', false],
  ['MP3', '-g 25 -c:a libmp3lame', true],
])('sound that starts late is heard from its first moment: %s', async (_, options, copied) => {
  const late = flv(`${picture('160x90', 7)} -itsoffset 4.55 ${tone(2.45)}`, options);
  const parts = await broadcast(late);
  expect(parts).toMatchObject([{ copied }, { copied }]);
  expect(totalS(parts)).toEqual(about(7));
  expect(heard(parts)).toMatch(/^_{9}#{5}$/);
});

test.each([
  ['travels behind the picture', 1300, /^_{2}#{10}/],
  ['starts late on a clock of its own', 4000, /^_{8}#{4}/],
])('sound that %s is heard', async (_, lagMs, expected) => {
  const sentMs = ({ track, atMs }) => atMs + (track === 'sound' ? lagMs : 0);
  const frames = (await framesIn(clip('160x90', 6))).sort((a, b) => sentMs(a) - sentMs(b));
  const parts = await broadcast(asSent(frames));
  expect(parts).toHaveLength(2);
  expect(heard(parts)).toMatch(expected);
});

test('sound that stops gives way to silence, and the picture goes on', async () => {
  const parts = await broadcast(flv(`${picture('160x90', 7)} ${tone(1)}`));
  // Where silence is added, newer ffmpegs leave out up to four frames at the very end.
  expect(totalS(parts)).toBeCloseTo(6.95, 0.5);
  expect(heard(parts.slice(1))).toMatch(/^_{8,}$/);
});

test('a picture that starts late is shown, and one that never does is refused', async () => {
  const late = flv(
    `-itsoffset 4 ${picture('160x90', 3)} ${tone(7)}`,
    '-g 25 -fps_mode passthrough',
  );
  expect(await broadcast(late)).toMatchObject([{ lengthS: about(3) }]);
  await expect(broadcast(flv(tone(1), ''))).rejects.toThrow('No picture could be read');
});

test.each([
  ['passed through with B-frames', '-g 25'],
  ['encoded again', '-g 250'],
])('each rendition’s slices have the same frames, evenly timed: %s', async (_, options) => {
  const input = new PassThrough().end(clip('320x180', 3, options));
  const ladder = { sides: [144], withLow: false };
  const tools = {
    ffmpeg: 'ffmpeg',
    ffprobe: 'ffprobe',
    ladder,
    signal: new AbortController().signal,
  };
  const slices = [];
  for await (const { slice } of slicesFrom({ via: 'rtmp' }, input, tools)) slices.push(slice);
  const seen = [];
  for (const { init, media, rendition } of slices[1].tracks) {
    const samples = [];
    for await (const { sample } of samplesOf([init, media])) samples.push(sample);
    const [frames, sound] = [PICTURE, SOUND].map((one) =>
      samples.filter(({ track }) => track === one),
    );
    expect(frames.map(({ durationS }) => durationS)).toEqual(Array(25).fill(0.04));
    expect(Math.min(...sound.map(({ durationS }) => durationS))).toBeGreaterThan(0.015);
    const startsAt = sound.map(({ ticks }) => ticks.at);
    expect(sound.slice(0, -1).map(({ ticks }) => ticks.at + ticks.duration)).toEqual(
      startsAt.slice(1),
    );
    expect(rendition.bandwidth).toBeGreaterThanOrEqual(media.length * 8);
    const [{ isKeyframe, atS, leadS }] = frames;
    seen.push([rendition.name, rendition.height, isKeyframe, (atS + leadS).toFixed(3)]);
  }
  expect(seen).toEqual([
    ['main', 180, true, seen[1][3]],
    ['144p', 144, true, seen[0][3]],
  ]);
});

test('scene cuts make no segment longer than the target', async () => {
  const cuts = '-g 25 -force_key_frames 0.72,2.2,3.56,4.6';
  expect(await broadcast(clip('160x90', 6, cuts))).toMatchObject([
    { copied: true, lengthS: about(6) },
  ]);
});

test('an encoder whose keyframes stop coming is encoded again from where one was overdue', async () => {
  const frames = await framesIn(clip('160x90', 9, '-g 250 -force_key_frames 1,2,3,4'));
  const first = asSent(frames.filter(({ atMs }) => atMs < 4500)).length;
  expect(await broadcast(asSent(frames), { first })).toMatchObject([
    { copied: true, lengthS: about(5.4) },
    { copied: false, lengthS: about(3.6) },
  ]);
});

describe('a picture that changes shape keeps its proportions', () => {
  const TURNED = [
    { size: '160x90', copied: true, lengthS: about(3) },
    { size: '90x160', copied: true, lengthS: about(2) },
  ];
  /** As a browser records it: the container names the first size, and only keyframes the next. */
  const recorded = () => {
    const stream = (size, lengthS, atS) =>
      makeFootage(
        `${picture(size, lengthS)} ${H264} -bf 0 -g 25 -output_ts_offset ${atS} -f mpegts -`,
      );
    return makeFootage(
      `-probesize 5000 -f mpegts -i - ${tone(5)} -c:v copy -c:a libopus -f matroska -`,
      Buffer.concat([stream('160x90', 3, 0), stream('90x160', 2, 3)]),
    );
  };

  test.each([
    ['an encoder', 'rtmp', () => joined(clip('160x90', 3), clip('90x160', 2))],
    ['a phone that is turned', 'browser', recorded],
  ])('from %s, by taking the new shape', async (_, via, make) => {
    const parts = await broadcast(make(), { via });
    expect(parts).toMatchObject(TURNED);
    expect(parts.map(({ file }) => litArea(file, 1))).toEqual([
      [160, 90],
      [90, 160],
    ]);
  });

  test('from a shared window, between bars', async () => {
    const [part, ...others] = await broadcast(recorded(), { via: 'browser', resizes: true });
    expect([part.size, part.lengthS, others]).toEqual(['160x90', about(5), []]);
    expect([litArea(part.file, 1), litArea(part.file, 4)]).toEqual([
      [160, 90],
      [52, 90],
    ]);
  });
});
