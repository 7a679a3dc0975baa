/** Made-up pieces, from a connection in one process to viewers of another. */
import { Outage, STORAGE_DOWN } from '../../platform/platform';
import { openStorage } from '../../platform/storage';
import { createTestHost, createTestUser, eventually, startTestSite } from '../../testing';
import { airedS, createOutlet, sliceOf } from '../takes';
import { dispatchesFrom } from '../takes/links';
import { claimBroadcast } from './broadcasts';
import { openVenue } from './lifecycle';

const SIGNAL = {
  ...{ via: 'rtmp', width: 160, height: 90, bitrateKbps: 1, keyframeIntervalS: 1 },
  ...{ keyframesFarApart: false, passedThrough: true, lagging: false },
};
const RENDITION = { width: 160, height: 90, bandwidth: 1, averageBandwidth: 1, frameRate: 10 };

let site, ingest, venue, storage, host, id, away, writesWait;
const connections = [];

beforeAll(async () => {
  site = await startTestSite({
    LIVE_LOW_LATENCY_VIEWERS: '1',
    LIVE_SHORT_SEGMENT_VIEWERS: '2',
    MEDIAMTX: 'off',
  });
  ingest = await site.startSibling();
  const db = new Proxy(ingest.platform.db, {
    get: (real, name) =>
      away && name === 'transaction' ? () => Promise.reject(new Outage(STORAGE_DOWN)) : real[name],
  });
  venue = openVenue({ ...ingest.platform, db }, site.checkout);
  const folder = await openStorage(site.platform.config);
  storage = { put: async (...file) => (await writesWait, folder.put(...file)) };
});
beforeEach(async () => {
  // The last test's viewers no longer count.
  site.advance(80_000);
  host = await createTestHost(site);
  id = (await site.call('POST', '/event/create', { as: host, body: { isInstant: true } })).json()
    ._id;
});
afterEach(() => Promise.all(connections.splice(0).map((one) => one.release())));
afterAll(() => ingest.close().then(site.close));

/** Its pieces read `a0`, `a1` and so on, four to a slice. */
async function connect(letter = 'a', from = venue) {
  const broadcast = await claimBroadcast(from, storage, { showId: id });
  const [open, kept] = [[], []];
  let count = 0;
  connections.push(broadcast);
  /** Settles once its slices are stored and listed. */
  return function send(pieces) {
    for (const last = count + pieces; count < last; count++) {
      const piece = {
        opens: count === 0 ? 'part' : count % 4 === 0 ? 'slice' : undefined,
        durationS: 0.25,
        independent: count % 4 === 0,
        tracks: ['main', '360p'].map((name) => ({
          rendition: { ...RENDITION, name, codecs: 'avc1' },
          init: Buffer.from('init'),
          media: Buffer.from(letter + count),
        })),
      };
      if (open.push(piece) < 4) broadcast.show(piece);
      else kept.push(broadcast.add({ ...sliceOf(open.splice(0)), lastPiece: piece }, SIGNAL));
    }
    return Promise.all(kept);
  };
}

const get = (url, headers) => site.call('GET', url, { headers });
const read = async (url) => (await get(url)).body;
const watch = async (as, file = 'live-main.m3u8') => {
  const { url } = await eventually(async () => {
    const answer = await site.call('GET', `/api/programs/${id}/playback`, { as });
    expect(answer.statusCode).toBe(200);
    return answer.json();
  });
  return new URL(file, url).pathname;
};
const hintIn = (playlist) => /PRELOAD-HINT:TYPE=PART,URI="([^"]+)/.exec(playlist)[1];
const contentOf = async (playlist) =>
  (await Promise.all(playlist.match(/^\/media\/.*/gm).map(read))).join(' ');
const bare = (playlist) => playlist.replace(/\/media\/\S+\//g, '').split('\n');
const aired = () => airedS(site.platform.db, id);

test('a playlist has parts, a hint and reports, and what is asked for ahead is held until it exists', async () => {
  const send = await connect();
  await send(21);
  const url = await watch(host);
  const playlist = await read(`${url}?_HLS_msn=5&_HLS_part=0`);
  expect(bare(playlist).slice(3, 5)).toEqual([
    '#EXT-X-SERVER-CONTROL:CAN-SKIP-UNTIL=6,CAN-BLOCK-RELOAD=YES,PART-HOLD-BACK=0.841',
    '#EXT-X-PART-INF:PART-TARGET=0.28',
  ]);
  expect(playlist.match(/^#EXT-X-PART:/gm)).toHaveLength(13);
  expect(bare(playlist).slice(-7, -1)).toEqual([
    '#EXT-X-PART:DURATION=0.250,URI="p19.mp4"',
    '#EXTINF:1.000,',
    '4.mp4',
    '#EXT-X-PART:DURATION=0.250,URI="p20.mp4",INDEPENDENT=YES',
    '#EXT-X-PRELOAD-HINT:TYPE=PART,URI="p21.mp4"',
    '#EXT-X-RENDITION-REPORT:URI="live-360p.m3u8",LAST-MSN=5,LAST-PART=0',
  ]);

  const hinted = get(hintIn(playlist));
  const [next, beyondLast] = [1, 4].map((part) => read(`${url}?_HLS_msn=5&_HLS_part=${part}`));
  await send(1);
  expect(await hinted).toMatchObject({
    body: 'a21',
    headers: { 'cache-control': expect.stringMatching(/^public, max-age=\d+, immutable$/) },
  });
  expect(await next).toMatch('LAST-MSN=5,LAST-PART=1');
  await send(3);
  expect(await beyondLast).toMatch('LAST-MSN=6,LAST-PART=0');

  const ranges = ['1-', '-1', '3-'].map((range) =>
    get(hintIn(playlist), { range: `bytes=${range}` }),
  );
  expect((await Promise.all(ranges)).map(({ statusCode, body }) => [statusCode, body])).toEqual([
    [206, '21'],
    [206, '1'],
    [416, ''],
  ]);
  const wrong = [
    ...['_HLS_part=0', '_HLS_msn=9', '_HLS_msn=6&_HLS_part=11'].map((query) => `${url}?${query}`),
    url.replace('main', '999p'),
    hintIn(playlist).replace('p21', 'p999'),
  ];
  expect((await Promise.all(wrong.map((one) => get(one)))).map((one) => one.statusCode)).toEqual([
    400, 400, 400, 404, 404,
  ]);
});

test('past the limit a viewer gets the same segments with no parts, and the host still gets parts', async () => {
  const send = await connect();
  await send(13);
  const playlists = [];
  for (const as of [await createTestUser(site), await createTestUser(site), host])
    playlists.push(await read(`${await watch(as)}?_HLS_msn=2`));
  expect(playlists.map((one) => /PART|BLOCK/.test(one))).toEqual([true, false, true]);
  expect(await contentOf(playlists[1])).toBe('a0a1a2a3 a4a5a6a7 a8a9a10a11');
});

test('past the next limit a viewer gets the same show two segments at a time, and the host still gets parts', async () => {
  const first = await connect('a');
  await first(28);
  const offered = [];
  for (const as of [...(await Promise.all([1, 2, 3].map(() => createTestUser(site)))), host]) {
    const { url, playlist } = (
      await site.call('GET', `/api/programs/${id}/playback`, { as })
    ).json();
    expect(await read(new URL(url).pathname)).toBe(playlist);
    offered.push(new URL(playlist.match(/^.*main\.m3u8/m)[0], url).pathname);
    await read(offered.at(-1));
  }
  expect(offered.map((url) => /(\w+)-main/.exec(url)[1])).toEqual([
    'live',
    'live',
    'paired',
    'live',
  ]);
  const paired = offered[2];
  const listed = async () =>
    bare(await read(paired)).filter((line) => /^\w|TARGET|PART|INUITY$/.test(line));
  expect(await listed()).toEqual(['#EXT-X-TARGETDURATION:2', 'd0.mp4', 'd2.mp4', 'd4.mp4']);

  const second = await connect('b');
  await second(12);
  await site.call('POST', `/event/${id}/stop`, { as: host });
  await eventually(async () => expect(await read(paired)).toMatch('#EXT-X-ENDLIST'));
  expect((await listed()).slice(4)).toEqual(['6.mp4', '#EXT-X-DISCONTINUITY', 'd0.mp4', '2.mp4']);
  const [inPairs, singly] = await Promise.all(
    [paired, offered[1]].map((url) => read(url).then(contentOf)),
  );
  expect(inPairs.replaceAll(' ', '')).toBe(singly.replaceAll(' ', ''));
  const pair = (await read(paired)).match(/^\/media\/.*/m)[0];
  expect((await get(pair.replace('d0.', 'd99.'))).statusCode).toBe(404);
});

test.each([
  [
    'a store that does not answer',
    () => {
      let end;
      writesWait = new Promise((done) => (end = done));
      return end;
    },
  ],
  ['a database that is away', () => ((away = true), () => (away = false))],
])('%s disturbs neither the show nor its replay', async (_, begin) => {
  const send = await connect();
  await send(12);
  const url = await watch(host);
  const end = begin();
  const kept = send(80);
  await eventually(async () => expect(await read(url)).toMatch('LAST-MSN=22,LAST-PART=3'));
  const shown = await contentOf(await read(url));
  expect([shown.split(' ').length, shown.slice(-12), await aired()]).toEqual([
    23,
    'a88a89a90a91',
    3,
  ]);
  expect(await read(`${url}?_HLS_skip=YES`)).toMatch('SKIPPED-SEGMENTS=16');
  end();
  await kept;
  expect([await aired(), await contentOf(await read(url))]).toEqual([23, shown]);
});

test('what viewers saw stays in its place when another connection takes over, and when the show ends', async () => {
  const first = await connect('a');
  await first(14);
  const url = await watch(host);
  const hint = hintIn(await read(`${url}?_HLS_msn=3&_HLS_part=1`));
  const second = await connect('b');
  await second(5);
  await expect(first(2)).rejects.toThrow('Another broadcast has taken over.');
  const playlist = await read(`${url}?_HLS_msn=5&_HLS_part=0`);
  expect(playlist.match(/^#EXT-X-DISCONTINUITY$/gm)).toHaveLength(1);
  expect((await get(hint)).statusCode).toBe(404);

  await site.call('POST', `/event/${id}/stop`, { as: host });
  const whole = 'a0a1a2a3 a4a5a6a7 a8a9a10a11 a12a13 b0b1b2b3 b4';
  await eventually(async () => expect(await read(url)).toMatch('#EXT-X-ENDLIST'));
  expect(await contentOf(await read(url))).toBe(whole);
  expect(await contentOf(await read(await watch(host, 'replay-main.m3u8')))).toBe(whole);
  expect(await aired()).toBe(4.75);
});

test('a process that cannot reach the source serves plain HLS from the store, and says why', async () => {
  const { outlet } = venue.stageDoor;
  const open = async () => {
    const channel = await outlet.open();
    return { ...channel, address: { ...channel.address, hosts: [] } };
  };
  const send = await connect('a', {
    ...venue,
    stageDoor: { ...venue.stageDoor, outlet: { open } },
  });
  await send(13);
  const playlist = await read(await watch(host));
  expect([/PART/.test(playlist), await contentOf(playlist)]).toEqual([
    false,
    'a0a1a2a3 a4a5a6a7 a8a9a10a11',
  ]);
  expect(site.logs.join()).toMatch('The ingest process cannot be reached');
});

test('a source gives nothing to a process with another secret', async () => {
  const channel = await createOutlet(site.platform).open();
  channel.send({ place: { sequence: 0 }, serial: 7 });
  const { signal } = new AbortController();
  const first = async (platform) => {
    for await (const { serial } of dispatchesFrom(platform, channel.address, signal)) return serial;
  };
  await expect(first({ key: () => Buffer.alloc(32) })).rejects.toThrow();
  expect(await first(site.platform)).toBe(7);
  channel.close();
});
