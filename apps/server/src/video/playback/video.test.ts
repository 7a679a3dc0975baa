import { eq, sql } from 'drizzle-orm';
import { request } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import { updateItem } from '../../catalogue/items';
import { grantEntitlement, revokeEntitlement } from '../../catalogue/entitlements';
import { assets } from '../media';
import { revokeSessionsOf, startSession } from '../../accounts/sessions';
import {
  createTestItem,
  createTestUser,
  makeFootage,
  picture,
  startTestSite,
  tone,
} from '../../testing';
import { RECHECK_MS } from './crowds';

const TUS = { 'tus-resumable': '1.0.0', 'content-type': 'application/offset+octet-stream' };
const HOUR_MS = 3_600_000;
let site, origin, artist, film, filmId;

const inTx = (work) => site.platform.db.transaction(work);
const begin = (as, length) =>
  site.call('POST', '/api/uploads', {
    as,
    headers: { 'tus-resumable': '1.0.0', 'upload-length': length },
  });
const send = (as, url, offset, body) =>
  site.call('PATCH', url, { as, body, headers: { ...TUS, 'upload-offset': offset } });
const offsetOf = async (as, url) =>
  Number((await site.call('HEAD', url, { as, headers: TUS })).headers['upload-offset']);
const makeVideo = (url, fields = {}) =>
  site.call('POST', '/api/videos', {
    as: artist,
    body: { uploadId: url.split('/').pop(), title: 'A film', publish: true, ...fields },
  });
const processing = async (id) =>
  (await site.call('GET', `/api/videos/${id}/processing`, { as: artist })).json().data;
const play = (as, id = filmId) => site.call('GET', `/api/videos/${id}/playback`, { as });
const get = (url, base = origin) => site.call('GET', new URL(url, base).pathname);
const entries = (playlist) => playlist.match(/^[^#\n].*|(?<=URI=")[^"]+/gm);

async function upload(file, fields) {
  const { location } = (await begin(artist, file.length)).headers;
  await send(artist, location, 0, file);
  return (await makeVideo(location, fields)).json().data._id;
}

async function buyer() {
  const user = await createTestUser(site);
  await inTx((tx) => grantEntitlement(tx, user.id, filmId, site.platform.now()));
  return user;
}

beforeAll(async () => {
  site = await startTestSite({ MAX_UPLOAD_MB: '1', MAX_STREAMS: '2' });
  origin = await site.http.listen({ host: '127.0.0.1', port: 0 });
  artist = await createTestUser(site, { artist: true });
  film = makeFootage(
    `${picture('768x432', 6, 10)} ${tone(6)} -preset ultrafast -pix_fmt yuv420p a.mp4`,
  );
  filmId = await upload(film, { access: 'paid', priceCents: 499 });
  await site.platform.jobs.drain();
});
beforeEach(() => artist.renew());
afterAll(() => site.close());

describe('uploading', () => {
  test('publishes the video with its poster, length and preview', async () => {
    expect(await processing(filmId)).toEqual({
      status: 'complete',
      progress: 1,
      failure: null,
      published: true,
    });
    const { data } = (await site.call('GET', `/api/videos/${filmId}`)).json();
    expect(data).toMatchObject({
      hasPreview: true,
      artwork: { width: 768, height: 432 },
      star: { _id: artist.linkedArtistId },
    });
    expect(data.durationS).toBeCloseTo(6, 1);
  });

  test('resumes after a dropped connection and an expired token', async () => {
    const { location } = (await begin(artist, film.length)).headers;
    const headers = {
      ...TUS,
      'upload-offset': 0,
      'content-length': film.length,
      authorization: `Bearer ${artist.accessToken}`,
    };
    // Each try drops after 1,000 bytes; one that the server had not begun to read stores nothing.
    for (let patienceMs = 50; (await offsetOf(artist, location)) === 0; patienceMs *= 2) {
      const dropped = request(origin + location, { method: 'PATCH', headers }).on(
        'error',
        () => undefined,
      );
      dropped.write(film.subarray(0, 1000));
      await wait(patienceMs);
      dropped.destroy();
    }
    expect((await makeVideo(location)).json().error).toMatch(/not finished: 1000 of/);
    site.advance(HOUR_MS);
    expect((await send(artist, location, 1000, film.subarray(1000))).statusCode).toBe(401);
    await artist.renew();
    expect((await send(artist, location, 0, film)).statusCode).toBe(409);
    expect((await send(artist, location, 1000, film.subarray(1000))).statusCode).toBe(204);

    const { data } = (await makeVideo(location, { publish: false })).json();
    expect((await makeVideo(location)).json().data).toEqual(data);
    expect((await play(artist, data._id)).statusCode).toBe(409);
    await site.platform.jobs.drain();
    expect(await processing(data._id)).toMatchObject({ status: 'complete', published: false });
    expect((await play(artist, data._id)).statusCode).toBe(200);
  });

  test('tells the owner of a track that is left out', async () => {
    const languages = '-metadata:s:a:0 language=eng -metadata:s:a:1 language=fra';
    const id = await upload(
      makeFootage(
        `${picture()} ${tone()} ${tone(1, 8000)} -map 0 -map 1 -map 2 ${languages} a.mp4`,
      ),
    );
    await site.platform.jobs.drain();
    const leftOut = 'Sound track 2 is left out: it is in another language (fra).';
    expect(await processing(id)).toMatchObject({ status: 'complete', leftOut });
  });

  test('is for its own artist only, within the size limit', async () => {
    const [fan, rival] = [await createTestUser(site), await createTestUser(site, { artist: true })];
    const { location } = (await begin(artist, 10)).headers;
    expect((await begin(fan, 10)).statusCode).toBe(403);
    expect((await send(rival, location, 0, Buffer.alloc(10))).statusCode).toBe(404);
    expect((await send(artist, location, 0, Buffer.alloc(11))).statusCode).toBe(413);
    expect((await begin(artist, 2 ** 20 + 1)).json().error).toBe(
      'The file is over the limit of 1 MB.',
    );
    expect(
      (await site.call('GET', `/api/videos/${filmId}/processing`, { as: rival })).statusCode,
    ).toBe(403);
    await site.call('DELETE', location, { as: artist, headers: { 'tus-resumable': '1.0.0' } });
    expect((await makeVideo(location)).statusCode).toBe(404);
  });

  test('uploaders take turns, and each is told their place', async () => {
    const { events, jobs } = site.platform;
    const [busy, other] = [artist, await createTestUser(site, { artist: true })];
    const uploadAs = async (as) => {
      const { location } = (await begin(as, 9)).headers;
      await send(as, location, 0, Buffer.from('%PDF-1.7\n'));
      const body = { uploadId: location.split('/').pop(), title: 'A film' };
      return (await site.call('POST', '/api/videos', { as, body })).json().data._id;
    };
    await jobs.drain();
    const many = [await uploadAs(busy), await uploadAs(busy), await uploadAs(busy)];
    const one = await uploadAs(other);
    const studio = async (id) =>
      (await site.call('GET', `/api/studio/items/${id}`, { as: other })).json().data.processing;
    const places = await Promise.all(many.map(async (id) => (await processing(id)).place));
    expect([places, (await studio(one)).place]).toEqual([[1, 3, 4], 2]);
    const taken = [];
    events.on('assetChanged', async (_tx, { asset }) => void taken.push(asset.id));
    await jobs.drain();
    expect(taken).toEqual([many[0], one, many[1], many[2]]);
    expect(await studio(one)).not.toHaveProperty('place');
  });

  test('a video whose worker died is taken up again', async () => {
    const { db, jobs, now } = site.platform;
    const id = await upload(makeFootage(`${picture()} a.mp4`));
    await db.execute(
      sql`update pgboss.job set state = 'active', started_on = now() where state = 'created'`,
    );
    await db.update(assets).set({ heartbeatAt: now() }).where(eq(assets.id, id));
    const statusAfter = async (ms) => {
      site.advance(ms);
      await inTx((tx) =>
        jobs.enqueue(tx, { name: 'media-rescue', retries: 0, retryDelayS: 0, timeLimitS: 60 }, {}),
      );
      await jobs.drain();
      return (await processing(id)).status;
    };
    expect([await statusAfter(60_000), await statusAfter(60_000)]).toEqual(['waiting', 'complete']);
  });

  test('a bad file fails with the cause and is never published', async () => {
    expect((await makeVideo((await begin(artist, 0)).headers.location)).json().error).toBe(
      'The file is empty.',
    );
    const id = await upload(Buffer.from('%PDF-1.7\n'));
    await site.platform.jobs.drain();
    expect(await processing(id)).toMatchObject({
      status: 'failed',
      failure: 'The file is a PDF document, not a video.',
      published: false,
    });
    expect((await site.call('GET', `/api/videos/${id}`)).statusCode).toBe(404);
  });
});

describe('playback', () => {
  test('answers 401 signed out, 403 not entitled and 409 before a show', async () => {
    const fan = await createTestUser(site);
    expect([(await play(null)).statusCode, (await play(fan)).statusCode]).toEqual([401, 403]);
    const when = { startsAt: new Date(Date.now() + 99 * HOUR_MS), timezone: 'UTC' };
    const id = await createTestItem(site, { kind: 'program', show: when });
    const show = () => site.call('GET', `/api/programs/${id}/playback`, { as: fan });
    expect((await show()).statusCode).toBe(409);
    await inTx((tx) => updateItem(tx, id, { show: { state: 'replay', assetId: filmId } }));
    expect((await show()).statusCode).toBe(200);
    const preview = () => site.call('GET', `/api/programs/${id}/preview`);
    expect((await preview()).json().details.reason).toBe('nothingToPlay');
    await inTx((tx) => updateItem(tx, id, { show: { previewAssetId: filmId } }));
    expect((await preview()).statusCode).toBe(200);
  });

  test('playlists, segments, thumbnails and captions load with no header, and not unsigned', async () => {
    const captions = `/api/videos/${filmId}/captions/PT_br`;
    const put = (as) =>
      site.call('PUT', captions, { as, body: '1\r\n00:00:01,000 --> 00:00:02,000\r\nOlá' });
    const fan = await buyer();
    expect([(await put(fan)).statusCode, (await put(artist)).statusCode]).toEqual([403, 200]);
    expect((await site.call('GET', captions)).statusCode).toBe(401);
    const vtt = (await site.call('GET', captions, { as: fan })).body;
    expect(vtt).toBe('WEBVTT\n\n00:00:01.000 --> 00:00:02.000\nOlá\n');

    const playback = (await play(fan)).json();
    expect(playback.captions).toMatchObject([{ language: 'pt-BR', label: 'Português (Brasil)' }]);
    const names = entries((await get(playback.url)).body);
    expect(names).toEqual(['captions-pt-BR.m3u8', '360p.m3u8', '432p.m3u8']);
    const files = [];
    for (const name of names) files.push(...entries((await get(name, playback.url)).body));
    expect(files).toHaveLength(7);
    for (const file of files) expect((await get(file, playback.url)).statusCode).toBe(200);
    expect((await get(files[0], playback.url)).body).toBe(vtt);
    const sheet = /\d+\.webp/.exec((await get(playback.thumbnailsUrl)).body)[0];
    expect((await get(sheet, playback.thumbnailsUrl)).headers['content-type']).toBe('image/webp');

    const unsigned = (url) => url.replace(/\/[\w-]{27}\//, `/${'A'.repeat(27)}/`);
    expect((await get(unsigned(playback.url))).statusCode).toBe(403);
    expect((await get(unsigned(files[2]))).statusCode).toBe(403);
  });

  test('addresses are shared between viewers, outlast a long pause, and then expire', async () => {
    const [one, other] = [
      (await play(await buyer())).json().url,
      (await play(await buyer())).json().url,
    ];
    const playlist = (await get('360p.m3u8', one)).body;
    expect((await get('360p.m3u8', other)).body).toBe(playlist);
    const statuses = async () => [
      (await get(one)).statusCode,
      (await get(entries(playlist)[1])).statusCode,
    ];
    site.advance(5 * HOUR_MS);
    expect(await statuses()).toEqual([200, 200]);
    site.advance(3 * HOUR_MS);
    expect(await statuses()).toEqual([403, 403]);
  });

  test('a refund or a sign-out closes the playlists', async () => {
    const [refunded, gone, stays] = [await buyer(), await buyer(), await buyer()];
    const urls = [];
    for (const viewer of [refunded, gone, stays]) urls.push((await play(viewer)).json().url);
    const statuses = () => Promise.all(urls.map(async (url) => (await get(url)).statusCode));
    expect(await statuses()).toEqual([200, 200, 200]);
    await inTx((tx) => revokeEntitlement(tx, refunded.id, filmId));
    await inTx((tx) => revokeSessionsOf(tx, site.platform, gone.id));
    site.advance(RECHECK_MS);
    expect(await statuses()).toEqual([403, 403, 200]);
  });

  test('streams at once are limited, and an idle one gives way', async () => {
    const first = await buyer();
    const device = { name: 'Phone', kind: 'browser' };
    const logIn = () =>
      inTx((tx) => startSession(tx, site.platform, { userId: first.id, device, remember: true }));
    const [second, third] = [await logIn(), await logIn()];
    const { url } = (await play(first)).json();
    const idle = (await play(second)).json().url;
    expect((await play(third)).statusCode).toBe(429);
    site.advance(130_000);
    expect((await play(first)).json().url).toBe(url);
    expect((await play(third)).statusCode).toBe(200);
    expect([(await get(url)).statusCode, (await get(idle)).statusCode]).toEqual([200, 403]);
    expect((await play(second)).statusCode).toBe(429);
    await site.call('DELETE', '/api/playback', { as: first });
    expect((await play(second)).statusCode).toBe(200);
  });

  test('a cue opens the playlists for a minute, and takes no place from any device', async () => {
    const first = await buyer();
    const device = { name: 'Phone', kind: 'browser' };
    const logIn = () =>
      inTx((tx) => startSession(tx, site.platform, { userId: first.id, device, remember: true }));
    const cue = (as) => site.call('GET', `/api/videos/${filmId}/cue`, { as });
    const statuses = (...urls) => Promise.all(urls.map(async (url) => (await get(url)).statusCode));
    const [second, third] = [await logIn(), await logIn()];
    expect((await cue(first)).statusCode).toBe(200);
    const playing = [(await play(second)).json().url, (await play(third)).json().url];
    expect((await cue(first)).statusCode).toBe(429);

    site.advance(130_000);
    const { url } = (await cue(first)).json();
    expect(await statuses(url, ...playing)).toEqual([200, 200, 200]);
    site.advance(61_000);
    expect(await statuses(url, ...playing)).toEqual([403, 200, 200]);
    expect((await play(first)).json().url).toBe(url);
  });

  test('a guest’s preview is a short cut that opens nothing of the film', async () => {
    const { url } = (await site.call('GET', `/api/videos/${filmId}/preview`)).json();
    const playlist = (await get('360p.m3u8', url)).body;
    expect(playlist.match(/#EXTINF:[\d.]+/g)).toEqual(['#EXTINF:2.000000']);
    const [{ previewId }] = await site.platform.db
      .select()
      .from(assets)
      .where(eq(assets.id, filmId));
    const segment = entries(playlist)[1];
    expect((await get(segment)).statusCode).toBe(200);
    expect((await get(segment.replace(previewId, filmId))).statusCode).toBe(403);
  });
});
