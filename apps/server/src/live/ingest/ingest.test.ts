import { sql } from 'drizzle-orm';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { words } from '../../video/media';
import {
  buyTestTicket,
  createTestHost,
  createTestUser,
  showBody,
  eventually,
  openSocket,
  startingIn,
  startTestSite,
} from '../../testing';
import { litArea } from '../../testing/footage';

let site, origin, host, id;
const encoders = [];
const listen = async ({ modules }) =>
  void (await Promise.all(modules.map((module) => module.listen?.())));

beforeAll(async () => {
  site = await startTestSite({ RTMP_PORT: '0', LIVE_LOW_RENDITION: 'true', MIN_SHOW_MINUTES: '0' });
  await listen(site);
  origin = await site.http.listen({ host: '127.0.0.1', port: 0 });
});
beforeEach(async () => {
  host = await createTestHost(site);
  id = (
    await site.call('POST', '/event/create', {
      as: host,
      body: showBody({ payPerView: true, coins: 5, ...startingIn(5, site.platform.now()) }),
    })
  ).json()._id;
});
afterEach(() => encoders.splice(0).forEach((encoder) => encoder.kill('SIGKILL')));
afterAll(() => site.close());

const run = promisify(execFile);
const PICTURE = '-f lavfi -i testsrc2=s=160x90:r=10';
const SOUND = '-f lavfi -i sine=r=48000';
const H264 = '-c:v libx264 -preset veryfast -pix_fmt yuv420p -sc_threshold 0 -c:a aac';

const asHost = (method, path = '', body = undefined) =>
  site.call(method, `/api/events/${id}${path}`, { as: host, body });
const hosted = async () => (await asHost('GET')).json().data;
const playback = (as) =>
  site.call('GET', `/api/programs/${id}/playback`, { as, headers: { host: new URL(origin).host } });
const read = async (url) => (await fetch(url)).text();
const segmentsIn = (playlist) => playlist.match(/^\/media\/.*/gm) ?? [];
const datesIn = (playlist) => playlist.match(/(?<=PROGRAM-DATE-TIME:).*/g).map(Date.parse);

async function address(application = site) {
  const headers = { authorization: `Bearer ${host.accessToken}`, host: '127.0.0.1' };
  const { rtmpUrl, streamKey } = (
    await application.http.inject({ url: `/api/events/${id}/ingest`, headers })
  ).json();
  return `${rtmpUrl}/${streamKey}`;
}

/** Gives ffmpeg's exit code. */
function publish(url, options) {
  const encoder = spawn('ffmpeg', [...words('-v quiet', options, '-f flv'), url], {
    stdio: 'ignore',
  });
  encoders.push(encoder);
  return once(encoder, 'close').then(([code]) => code);
}

const ticketHolder = () => buyTestTicket(site, id);

/** The address of a rendition's live playlist, once it has so many segments. */
function onAir(as, segments, rendition = 'main') {
  return eventually(async () => {
    const url = new URL(`live-${rendition}.m3u8`, (await playback(as)).json().url).href;
    expect(segmentsIn(await read(url)).length).toBeGreaterThanOrEqual(segments);
    return url;
  });
}

async function probe(url) {
  const { stdout } = await run('ffprobe', [
    ...words('-v error -of json -show_entries format=duration:stream=codec_name'),
    url,
  ]);
  const { streams, format } = JSON.parse(stdout);
  return {
    codecs: [...new Set(streams.map((stream) => stream.codec_name))],
    lengthS: Math.round(format.duration),
  };
}

test('a show over RTMP plays under its ticket, survives its encoder and its server, and leaves one replay', async () => {
  const [fan, outsider] = [await ticketHolder(), await createTestUser(site)];
  expect((await playback(fan)).statusCode).toBe(409);

  const restarting = await site.startSibling();
  await listen(restarting);
  const obs = publish(
    await address(restarting),
    `-re -f lavfi -i color=white:s=160x90:r=10 ${SOUND} ${H264} -g 10`,
  );
  const url = await onAir(fan, 1);
  expect(segmentsIn(await read(url)).length).toBeGreaterThanOrEqual(3);
  expect(await hosted()).toMatchObject({
    state: 'live',
    signal: { via: 'rtmp', passedThrough: true, keyframesFarApart: false },
  });
  expect((await site.call('GET', '/api/live/active')).json()).toEqual({ active: true });
  expect((await playback(outsider)).statusCode).toBe(403);
  await expect(run('ffprobe', ['-v', 'quiet', await address(restarting)])).rejects.toThrow();
  await restarting.close();
  expect(await obs).not.toBe(0);
  expect(await hosted()).toMatchObject({ state: 'live', signal: null });

  // It comes back upright, with no sound, the keyframes of OBS's default, and a clock five hours on.
  const kept = await site.platform.db.$count(sql`take_segments`);
  const before = await read(await onAir(fan, kept));
  const first = segmentsIn(before);
  expect((await fetch(`${url}?_HLS_msn=${kept}`)).status).toBe(503);
  await publish(
    await address(),
    `-f lavfi -i color=white:s=115x201:r=25 -t 8 ${H264} -pix_fmt yuv444p -g 250 -output_ts_offset 18000`,
  );
  const total = first.length + 8;
  await onAir(fan, total, 'low');
  const playlist = await read(url);
  expect(segmentsIn(playlist).slice(0, first.length)).toEqual(first);
  expect(playlist.match(/^#EXT-X-(DISCONTINUITY|TARGETDURATION:1)$/gm)).toHaveLength(2);
  const delta = await read(`${url}?_HLS_skip=YES`);
  // It keeps 7 s, and the last segment may be a little short.
  expect([7, 8]).toContain(segmentsIn(delta).length);
  expect(delta).toMatch(`SKIPPED-SEGMENTS=${total - segmentsIn(delta).length}\n`);
  const dates = datesIn(playlist);
  expect(dates).toEqual([...datesIn(before), expect.any(Number)]);
  expect(dates[1] - dates[0]).toBeGreaterThan((kept - 1) * 1000);
  expect(Math.abs(dates[0] - site.platform.now())).toBeLessThan(600_000);
  expect(first[0]).toMatch(/\/0\.mp4$/);
  for (const segment of [first[0], first[0].replace(/mp4$/, 'm4s')])
    expect((await fetch(origin + segment)).status).toBe(200);
  expect((await fetch(origin + first[0].replace(/\/\d{10}\//, '/9999999999/'))).status).toBe(403);

  const earned = async () =>
    BigInt((await site.call('GET', '/api/user/me', { as: host })).json().data.balanceTokenUnits);
  expect(await earned()).toBe(0n);
  const waiting = read(`${url}?_HLS_msn=${total}`);
  await site.call('POST', `/event/${id}/stop/`, { as: host });
  await waiting;
  expect(await earned()).toBeGreaterThan(0n);
  await eventually(async () => expect(await read(url)).toMatch('#EXT-X-ENDLIST'));
  const replay = async () => probe((await playback(fan)).json().url);
  expect(await replay()).toEqual({ codecs: ['h264', 'aac'], lengthS: total });
  await site.platform.jobs.drain();
  expect((await playback(fan)).json().thumbnailsUrl).not.toBeNull();
  expect(Math.abs((await replay()).lengthS - total)).toBeLessThanOrEqual(1);
  // It has the shape that was shown longest, and the other fits inside it.
  const { url: master, playlist: steps } = (await playback(fan)).json();
  const files = (await read(new URL(steps.match(/^\w.*/m)[0], master))).match(/\/media\/[^"\n]+/g);
  expect(files.at(-1)).toMatch(/\/\d+\.mp4$/);
  const film = Buffer.concat(
    await Promise.all(files.map(async (file) => buffer((await fetch(origin + file)).body))),
  );
  const shapes = [1, total - 2].map((atS) => litArea(film, atS)).map(([wide, tall]) => wide / tall);
  expect(shapes).toEqual([expect.closeTo(16 / 9, 0.5), expect.closeTo(115 / 201, 1)]);
  if (kept < 8) expect(steps).toMatch('RESOLUTION=114x200');
  expect((await playback(outsider)).statusCode).toBe(403);
  expect(await publish(await address(), `${PICTURE} -t 1 ${H264}`)).not.toBe(0);
});

test('a wrong key is refused, and a reset drops the encoder that has the old one', async () => {
  const old = await address();
  for (const wrong of [`${old}x`, old.replace(/[^/]+$/, 'guess')])
    expect(await publish(wrong, `${PICTURE} -t 1 ${H264}`)).not.toBe(0);
  expect((await hosted()).state).toBe('upcoming');
  const obs = publish(old, `-re ${PICTURE} ${H264} -g 20`);
  await eventually(async () =>
    expect((await hosted()).signal).toMatchObject({
      keyframesFarApart: true,
      passedThrough: false,
    }),
  );
  await asHost('POST', '/ingest/reset');
  expect(await obs).not.toBe(0);
  expect(await publish(old, `${PICTURE} -t 1 ${H264}`)).not.toBe(0);
});

test.each([
  ['a slash after it', (server, key) => [`${server}/${key}/`]],
  ['two slashes before it', (server, key) => [`${server}//${key}`]],
  ['quotes and spaces around it', (server, key) => [server, `-rtmp_playpath %20"${key}"%20`]],
  ['the whole address as the key', (server, key) => [server, `-rtmp_playpath ${server}/${key}`]],
  ['no path before it', (server, key) => [server.replace(/live$/, key)]],
])('a key is taken with %s', async (_, pasted) => {
  const [, server, key] = /(.*)\/(.*)/.exec(await address());
  const [url, option = ''] = pasted(server, key);
  await publish(url, `${PICTURE} -t 1 ${H264} ${option}`);
  await eventually(async () => expect((await hosted()).state).toBe('live'));
});

test('only the host sees a rehearsal, and none of it reaches the show', async () => {
  const fan = await ticketHolder();
  await asHost('PUT', '/rehearsal', { rehearsing: true });
  void publish(await address(), `-re ${PICTURE} ${H264} -g 10`);
  const rehearsed = segmentsIn(await read(await onAir(host, 2)));
  expect([(await playback(fan)).statusCode, (await hosted()).state]).toEqual([409, 'upcoming']);
  await asHost('PUT', '/rehearsal', { rehearsing: false });
  const shown = segmentsIn(await read(await onAir(fan, 2)));
  expect(shown.filter((segment) => rehearsed.includes(segment))).toEqual([]);
});

test('a browser’s WebM plays, and anything else is dropped with the cause', async () => {
  const url = `${origin}/api/events/${id}/broadcast`;
  expect((await (await openSocket(url, await ticketHolder())).closed).code).toBe(4403);

  const noise = await openSocket(url, host);
  noise.socket.send(Buffer.from('%PDF-1.7 '.repeat(100)));
  noise.socket.close();
  await eventually(async () =>
    expect((await hosted()).problem).toMatch('No picture could be read'),
  );

  const webm = await run(
    'ffmpeg',
    words('-v error', PICTURE, SOUND, '-t 4 -c:v libvpx -c:a libopus -f webm -'),
    { encoding: 'buffer' },
  );
  const browser = await openSocket(url, host);
  browser.socket.send(webm.stdout);
  browser.socket.close();
  await onAir(host, 4);
  await site.call('POST', `/event/${id}/stop/`, { as: host });
  await eventually(async () =>
    expect(await probe((await playback(host)).json().url)).toEqual({
      codecs: ['h264', 'aac'],
      lengthS: 4,
    }),
  );
});

const healthNow = async () => (await asHost('GET', '/health?minutes=10')).json().data.points;

test('an encoder’s own rates, its sound and its viewers’ stalls are kept over time, and silence is told', async () => {
  const [fan, stalled] = [await ticketHolder(), await ticketHolder()];
  // Its keyframes are too far apart to pass through, so the slices would tell of other rates.
  void publish(
    await address(),
    `-re ${PICTURE} ${SOUND} -af volume=0:enable=gte(t\\,8) ${H264} -g 30 -b:a 32k ` +
      '-b:v 300k -minrate 300k -maxrate 300k -bufsize 150k -x264-params nal-hrd=cbr',
  );
  await onAir(fan, 1);
  const report = (as, body) => site.call('POST', `/api/watched/${id}/time`, { as, body });
  await report(fan, { playedS: 30 });
  await report(stalled, { playedS: 25, stalledS: 5 });
  const [first] = await eventually(async () => {
    const points = await healthNow();
    expect(points).toHaveLength(1);
    return points;
  });
  // ffmpeg's tone is an eighth of full scale.
  expect(first).toMatchObject({ frameRate: 10, keyframeGapS: 3 });
  expect(Math.abs(first.soundDb + 18)).toBeLessThanOrEqual(4);
  expect(Math.abs(first.bitrateKbps - 320)).toBeLessThan(50);

  site.advance(5000);
  await eventually(async () => expect((await hosted()).signal?.silentS).toBeGreaterThanOrEqual(3));
  expect((await hosted()).signal).toMatchObject({ soundDb: -60, frameRate: 10 });
  const points = await healthNow();
  expect([points.length, points[1].bufferingShare]).toEqual([2, 0.5]);

  await site.call('POST', `/event/${id}/stop`, { as: host });
  const figures = (await site.call('GET', `/api/studio/figures/${id}`, { as: host })).json().data;
  expect([figures.peakViewers, figures.health.points.length]).toEqual([2, 2]);
});

test('a browser’s sound is metered too, and a rehearsal’s health is no part of the show’s', async () => {
  await asHost('PUT', '/rehearsal', { rehearsing: true });
  const { socket } = await openSocket(
    `${origin.replace('http', 'ws')}/api/events/${id}/broadcast`,
    host,
  );
  const recorder = spawn(
    'ffmpeg',
    words(
      `-v quiet -readrate 2 ${PICTURE} -readrate 2 ${SOUND} -c:v libvpx -deadline realtime -c:a libopus`,
      '-f webm -live 1 -cluster_time_limit 200 pipe:1',
    ),
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  encoders.push(recorder);
  recorder.stdout.on('data', (bytes) => socket.send(bytes));
  await eventually(async () => expect((await healthNow())[0]?.soundDb).toBeGreaterThan(-25));
  expect((await hosted()).signal).toMatchObject({ via: 'browser', frameRate: 30, silentS: 0 });
  expect((await asHost('GET', '/health')).json().data.points).toEqual([]);
  socket.close();
});
