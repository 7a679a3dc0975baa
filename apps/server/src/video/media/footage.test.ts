import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { makeFootage, picture, tone } from '../../testing';
import { encode } from './encode';
import { findFfmpeg, SOURCE_FILE } from './ffmpeg';
import { inspect } from './inspect';
import { planLadder } from './ladder';
import { takePoster, takeThumbnails } from './stills';

const ORANGE = [0xd0, 0x70, 0x20];
const BLUE = [0x20, 0x40, 0xc0];
const H264 = '-c:v libx264 -preset ultrafast -pix_fmt yuv420p';
const ffmpeg = findFfmpeg(process.env);
const root = mkdtempSync(join(tmpdir(), 'houselights-test-'));
afterAll(() => rmSync(root, { recursive: true }));

function place(file) {
  const cwd = mkdtempSync(join(root, 'case-'));
  writeFileSync(join(cwd, SOURCE_FILE), file);
  return { cwd, timeLimitS: 100 };
}

/** Makes the top rendition, and reads it back as a player would. */
async function convert(file) {
  const options = place(file);
  const footage = await inspect(ffmpeg, 60, options);
  const step = planLadder(footage, 1080).at(-1);
  await encode(ffmpeg, footage, step, { startS: 0, lengthS: footage.durationS }, options);
  const playlist = join(options.cwd, step.name, 'index.m3u8');
  const probed = execFileSync('ffprobe', [
    ...'-v error -show_streams -show_format -of json'.split(' '),
    playlist,
  ]);
  const { streams, format } = JSON.parse(probed.toString());
  const [video, audio] = streams;
  const pixels = makeFootage(
    `-i ${playlist} -frames:v 1 -vf format=rgb24,scale=8:8:flags=neighbor -f rawvideo -`,
  );
  const at = (x, y) => [...pixels.subarray((y * 8 + x) * 3, (y * 8 + x) * 3 + 3)];
  const loudness = () => {
    const samples = makeFootage(`-i ${playlist} -ac 1 -f u8 -`);
    return samples.reduce((most, sample) => Math.max(most, sample - 128), 0);
  };
  return { video, audio, lengthS: Number(format.duration), at, loudness, footage, options };
}

const distance = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));
const tagged = (matrix, range) =>
  `-vf scale=out_color_matrix=${matrix}:out_range=${range} -color_range ${range}`;

test.each([
  ['no audio', `${picture()} ${H264} a.mp4`, [160, 90], false],
  [
    'odd sides',
    `${picture('1164x768', 1, 10)} -vf scale=1164:767,setsar=1 -c:v mjpeg -q:v 2 a.mov`,
    [1164, 766],
    false,
  ],
  [
    'anamorphic pixels',
    `${picture('120x90')} ${tone()} -vf setsar=4/3 ${H264} a.mp4`,
    [160, 90],
    true,
  ],
  [
    'full range',
    `${picture()} ${tagged('bt709', 'pc')} -colorspace bt709 ${H264} a.mp4`,
    [160, 90],
    false,
  ],
  ['10-bit 4:2:2', `${picture()} ${tone()} -c:v prores_ks -c:a pcm_s24le a.mov`, [160, 90], true],
  ['RGB', `${picture()} -c:v qtrle a.mov`, [160, 90], false],
  [
    '5.1 sound at 96 kHz',
    `${picture()} ${tone(1, 96_000)} -ac 6 ${H264} -c:a flac a.mkv`,
    [160, 90],
    true,
  ],
  [
    'sixteen unnamed channels',
    `${picture()} ${tone(1, 11_025)} -af pan=hexadecagonal|c0=c0|c9=c0 ${H264} -c:a pcm_s16le a.mkv`,
    [160, 90],
    true,
  ],
  [
    'cover art first',
    `${picture('64x64', 0.04)} ${picture()} -map 0 -map 1 -c:v:0 png -disposition:v:0 attached_pic -c:v:1 libx264 a.mp4`,
    [160, 90],
    false,
  ],
  [
    'no stated length',
    `${picture()} ${tone()} -c:v libvpx -c:a libopus -f webm -`,
    [160, 90],
    true,
  ],
  ['an AVI', `${picture()} ${tone()} -c:v mpeg4 -q:v 2 -c:a mp3 a.avi`, [160, 90], true],
  ['a late clock', `${picture()} ${tone()} ${H264} -output_ts_offset 5000 a.ts`, [160, 90], true],
  [
    'sound that outlasts the picture',
    `${picture('160x90', 0.4)} ${tone()} ${H264} a.mp4`,
    [160, 90],
    true,
  ],
  [
    'a varying frame rate',
    `${picture('160x90', 1, 50)} -vf select=lt(n\\,9)+gt(n\\,47) ${H264} a.mkv`,
    [160, 90],
    false,
  ],
  ['240 frames a second', `${picture('160x90', 1, 240)} ${H264} a.mp4`, [160, 90], false],
])('footage with %s keeps its length, shape, colour and sound', async (_, command, size, sound) => {
  const { video, audio, lengthS, at, loudness } = await convert(makeFootage(command));
  expect([video.width, video.height]).toEqual(size);
  expect(video).toMatchObject({
    codec_name: 'h264',
    pix_fmt: 'yuv420p',
    color_space: 'bt709',
    sample_aspect_ratio: '1:1',
  });
  expect(Math.abs(lengthS - 1)).toBeLessThan(0.15);
  expect(Math.max(distance(at(1, 1), ORANGE), distance(at(6, 1), BLUE))).toBeLessThan(7);
  expect(audio && [audio.codec_name, audio.channels, audio.sample_rate, loudness() > 1]).toEqual(
    sound ? ['aac', 2, '48000', true] : undefined,
  );
});

test('seek thumbnails are taken from a rendition', async () => {
  const { options } = await convert(makeFootage(`${picture()} ${tone()} ${H264} a.mp4`));
  await takeThumbnails(ffmpeg, { name: '90p', width: 160, height: 90 }, 1, options);
  const sheet = await sharp(join(options.cwd, 'thumbnails/0.webp')).raw().toBuffer();
  expect(distance([...sheet.subarray(0, 3)], ORANGE)).toBeLessThan(12);
});

test('a rotation flag gives an upright rendition and poster', async () => {
  const flat = makeFootage(`${picture()} ${H264} -movflags faststart a.mp4`);
  // No option that sets the flag is common to old and new ffmpeg, so the track's matrix is written here.
  const turned = Buffer.from(flat);
  [0, -1, 0, 1, 0].forEach((value, at) =>
    turned.writeInt32BE(value * 0x10000, flat.indexOf('tkhd') + 44 + at * 4),
  );
  const { video, at, footage, options } = await convert(turned);
  expect([video.width, video.height, video.side_data_list]).toEqual([90, 160, undefined]);
  expect(distance(at(1, 6), ORANGE)).toBeLessThan(7);
  const poster = await sharp(await takePoster(ffmpeg, footage, options)).metadata();
  expect(poster).toMatchObject({ width: 90, height: 160 });
});

// The orange and the blue as Y, Cb and Cr in 10 bits, as zimg converts them.
test.each([
  ['smpte2084', 'bt2020', [432, 435, 557], [322, 610, 503]],
  ['arib-std-b67', 'bt2020', [467, 389, 600], [286, 684, 497]],
  ['bt709', 'smpte432', [525, 367, 658], [286, 737, 455]],
])('%s in %s comes out neither grey nor dark', async (transfer, primaries, orange, blue) => {
  const planes = orange.map((value, at) => `if(lt(X\\,W/2)\\,${value}\\,${blue[at]})`).join(':');
  const tags = `setparams=range=tv:color_trc=${transfer}:color_primaries=${primaries}:colorspace=bt2020nc`;
  const { video, at, footage, options } = await convert(
    makeFootage(
      `-f lavfi -i color=s=160x90:d=0.2 -vf format=yuv420p10le,geq=${planes},${tags} -c:v libx264 a.mp4`,
    ),
  );
  expect(video).toMatchObject({ pix_fmt: 'yuv420p', color_transfer: 'bt709' });
  expect(Math.max(distance(at(1, 1), ORANGE), distance(at(6, 1), BLUE))).toBeLessThan(15);
  const poster = await sharp(await takePoster(ffmpeg, footage, options))
    .raw()
    .toBuffer();
  expect(distance([...poster.subarray(0, 3)], ORANGE)).toBeLessThan(15);
});

test('interlaced footage loses its combing', async () => {
  const fields =
    '-f lavfi -i color=black:s=160x96:d=1:r=50,geq=lum=16+219*mod(N\\,2):cb=128:cr=128';
  const file = makeFootage(
    `${fields} -vf tinterlace=interleave_top,setfield=tff -flags +ilme+ildct -c:v mpeg2video -q:v 2 a.ts`,
  );
  const { options } = await convert(file);
  const column = makeFootage(
    `-i ${options.cwd}/96p/index.m3u8 -ss 0.4 -frames:v 1 -vf format=gray,crop=1:8:80:40 -f rawvideo -`,
  );
  expect(Math.max(...column) - Math.min(...column)).toBeLessThan(30);
});

test('two joined broadcast streams keep their whole length', async () => {
  const part = makeFootage(`${picture()} ${H264} a.ts`);
  expect((await convert(Buffer.concat([part, part]))).lengthS).toBeCloseTo(2, 0);
});

const cutOff = (ending) => () => {
  const whole = makeFootage(`-f lavfi -i testsrc2=s=160x90:d=3 ${H264} ${ending}`);
  return whole.subarray(0, Math.round(whole.length * 0.6));
};

test.each([
  ['an empty file', () => '', /empty/],
  ['a PDF', () => '%PDF-1.7\n1 0 obj\n<<>>\nendobj\n', /PDF/],
  ['an MP4 cut off before its index', cutOff('a.mp4'), /cut off/],
  ['an MP4 cut off after its index', cutOff('-movflags faststart a.mp4'), /cut off/],
  ['a cut-off Matroska file', cutOff('a.mkv'), /cut off/],
  ['a cut-off AVI', cutOff('a.avi'), /cut off/],
  ['sound alone', () => makeFootage(`${tone()} a.m4a`), /no moving picture/],
  ['a photograph', () => makeFootage(`${picture()} -frames:v 1 a.png`), /still picture/],
  [
    'too long a film',
    () => makeFootage(`${picture('16x16', 61, 1)} ${H264} a.mp4`),
    /limit is 1\./,
  ],
])('%s is refused with the cause', async (_, make, cause) => {
  await expect(inspect(ffmpeg, 60, place(make()))).rejects.toThrow(cause);
});

test.each([
  'ffconcat version 1.0\nfile other.ts\n',
  '#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n',
])('a list that names another file is not followed', async (list) => {
  const options = place(list);
  writeFileSync(join(options.cwd, 'other.ts'), makeFootage(`${picture()} ${H264} a.ts`));
  await expect(inspect(ffmpeg, 60, options)).rejects.toThrow('a playlist, not a video');
});

test('ffmpeg is stopped at its time limit', async () => {
  const endless = '-re -f lavfi -i nullsrc=s=16x16 -f null -'.split(' ');
  await expect(ffmpeg.run(endless, { cwd: root, timeLimitS: 0.1 })).rejects.toThrow(
    'takes too long',
  );
});

test.each([
  [3840, 2160, ['640x360', '1280x720', '1920x1080']],
  [1080, 1920, ['360x640', '720x1280', '1080x1920']],
  [1164, 767, ['546x360', '1164x766']],
  [319, 241, ['318x240']],
])('the ladder for %i×%i never goes above it', (width, height, sizes) => {
  expect(planLadder({ width, height }, 1080).map((step) => `${step.width}x${step.height}`)).toEqual(
    sizes,
  );
});
