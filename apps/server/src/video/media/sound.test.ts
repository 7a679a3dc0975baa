import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { say } from '@houselights/contracts/i18n';
import { makeFootage, picture } from '../../testing';
import { encode } from './encode';
import { findFfmpeg, SOURCE_FILE } from './ffmpeg';
import { inspect } from './inspect';

const PITCHES = [300, 500, 700, 900];
const ffmpeg = findFfmpeg(process.env);
const root = mkdtempSync(join(tmpdir(), 'houselights-test-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Each track is a list of its channels' pitches, where 0 is silence. */
function record(tracks, ending, { lengthS = 0.6, inputs = [], level = 0.2 } = {}) {
  const sources = tracks.map((pitches, at) => {
    const waves = pitches.map((pitch) => `${level}*sin(2*PI*${pitch}*t)`).join('|');
    return `${inputs[at] ?? ''} -f lavfi -i aevalsrc=${waves}:s=48000:d=${lengthS} `;
  });
  const maps = tracks.map((_, at) => `-map ${at + 1}`).join(' ');
  return makeFootage(
    `${picture('32x32', lengthS)} ${sources.join('')} -map 0 ${maps} -c:v mpeg2video -c:a pcm_s16le ${ending}`,
  );
}

async function convert(file, startS = 0) {
  const options = { cwd: mkdtempSync(join(root, 'case-')), timeLimitS: 100 };
  writeFileSync(join(options.cwd, SOURCE_FILE), file);
  const footage = await inspect(ffmpeg, 60, options);
  const cut = { startS, lengthS: footage.durationS - startS };
  await encode(ffmpeg, footage, { name: 'top', width: 32, height: 32 }, cut, options);
  const bytes = makeFootage(`-i ${options.cwd}/top/index.m3u8 -ar 8000 -f f32le -`);
  /** A pitch's amplitude over a fifth of a second. */
  const level = (side, pitch, atS = 0.2) => {
    let [cos, sin] = [0, 0];
    for (let n = 0; n < 1600; n += 1) {
      const sample = bytes.readFloatLE((Math.round(atS * 8000) + n) * 8 + side * 4);
      cos += sample * Math.cos((2 * Math.PI * pitch * n) / 8000);
      sin += sample * Math.sin((2 * Math.PI * pitch * n) / 8000);
    }
    return Math.hypot(cos, sin) / 800;
  };
  const heard = (atS) =>
    [0, 1].map((side) => PITCHES.filter((pitch) => level(side, pitch, atS) > 0.08).join(' '));
  return { level, heard, leftOut: footage.leftOut.map(say) };
}

test.each([
  ['stereo as two mono tracks', [[300], [500]], 'a.mxf', ['300', '500']],
  ['a microphone on the second track', [[0], [500]], 'a.mov', ['500', '500']],
  [
    'one of eight tracks in use',
    [[0], [0], [0], [0], [0], [0], [0], [700]],
    'a.mxf',
    ['700', '700'],
  ],
  ['three mono tracks', [[300], [500], [700]], 'a.mov', ['300 700', '500 700']],
  [
    'two stereo tracks',
    [
      [300, 500],
      [700, 900],
    ],
    'a.mkv',
    ['300 700', '500 900'],
  ],
  ['a microphone beside stereo', [[300, 500], [700]], '-c:a aac a.mp4', ['300 700', '500 700']],
  ['a third channel', [[300, 500, 700]], 'a.mov', ['300 700', '500 700']],
  [
    'sound in the bass channel of 5.1',
    [[300, 0, 0, 500, 0, 0]],
    '-c:a flac a.mkv',
    ['300 500', '500'],
  ],
  ['the last of sixteen channels', [[...Array(15).fill(0), 900]], 'a.mkv', ['900', '900']],
])('%s: all is heard, in its place', async (_, tracks, ending, sides) => {
  const { heard, leftOut } = await convert(record(tracks, ending));
  expect([heard(), leftOut]).toEqual([sides, []]);
});

test('copies of one track are no louder than it', async () => {
  const { level } = await convert(record(Array(3).fill([300, 500]), 'a.mkv'));
  expect(level(0, 300)).toBeCloseTo(0.2, 1);
});

test('loud tracks do not add up to more than a speaker takes', async () => {
  const { level } = await convert(
    record(
      [
        [300, 300],
        [500, 500],
      ],
      'a.mkv',
      { level: 0.95 },
    ),
  );
  expect(level(0, 300) + level(0, 500)).toBeLessThan(1.05);
  expect(level(0, 500)).toBeGreaterThan(0.4);
});

test('tracks that end early or start late keep their time, in a preview too', async () => {
  const inputs = ['-t 1', '-itsoffset 3 -t 1'];
  const file = record(
    [
      [300, 300],
      [500, 500],
    ],
    'a.mkv',
    { lengthS: 4, inputs },
  );
  const { heard } = await convert(file);
  expect([0.5, 2, 3.5].map((atS) => heard(atS)[0])).toEqual(['300', '', '500']);
  const preview = await convert(file, 2);
  expect([0.5, 1.5].map((atS) => preview.heard(atS)[0])).toEqual(['', '500']);
});

test('sound that joins a broadcast stream late is found', async () => {
  const inputs = ['-itsoffset 10 -t 1'];
  const { heard } = await convert(record([[300]], '-c:a aac a.ts', { lengthS: 11, inputs }));
  expect([heard(5)[0], heard(10.4)[0]]).toEqual(['', '300']);
});

test.each([
  ['-metadata:s:a:0 language=eng -metadata:s:a:1 language=deu', 'in another language (deu)'],
  ['-disposition:a:1 comment', 'a commentary or an audio description'],
])('an alternative track is not talked over the main one, and is named (%s)', async (tags, why) => {
  const { heard, leftOut } = await convert(record([[300], [500]], `${tags} a.mkv`));
  expect([heard(), leftOut]).toEqual([
    ['300', '300'],
    [`Sound track 2 is left out: it is ${why}.`],
  ]);
});

test('a track that cannot be decoded is named, and refused if it is the only one', async () => {
  const unknown = (tracks) => {
    const file = record(tracks, 'a.mkv');
    file.write('A_XYZ', file.lastIndexOf('A_PCM'));
    return convert(file);
  };
  const { heard, leftOut } = await unknown([[300], [500]]);
  expect([heard()[0], leftOut]).toEqual(['300', [expect.stringMatching(/track 2 .* decoded/)]]);
  await expect(unknown([[300]])).rejects.toThrow('The sound is in a format that cannot be decoded');
});
