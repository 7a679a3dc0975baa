import { sql } from 'drizzle-orm';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { mediaMtx as doctorsCheck } from '../../app/doctor/frontRows';
import { packageRoot, rowsOf } from '../../platform/platform';
import {
  buyTestTicket,
  createTestHost,
  createTestUser,
  eventually,
  openSocket,
  showBody,
  startingIn,
  startTestSite,
} from '../../testing';
import { callerOf } from '../../testing/site';
import { words } from '../../video/media';
import { controlOf } from './control';
import { startKeeper } from './keeper';
import { freeTcpPorts, freeUdpPort, LOOPBACK, reachOf } from './ports';
import { findServer } from './rows';
import { findMediaMtx, readFrontRowSettings } from './settings';

const program = findMediaMtx({ env: process.env });
if (!program)
  process.stderr.write('The front rows’ tests are left out: mediamtx is not on the PATH.\n');
const withMediaMtx = program ? describe : describe.skip;

const run = promisify(execFile);
/** The site uses the first on the PATH, which may have been built without SRT. */
const [encoderProgram, prober] = ['ffmpeg', 'ffprobe'].map((name) =>
  which
    .sync(name, { all: true })
    .find((path) => /^\s*srt$/m.test(execFileSync(path, ['-v', 'quiet', '-protocols']))),
);
const SOURCE = '-re -f lavfi -i testsrc2=s=160x90:r=10 -f lavfi -i sine=r=48000';
const PLAIN = '-c:v libx264 -preset veryfast -pix_fmt yuv420p -g 10 -tune zerolatency -c:a aac';
const WITH_B_FRAMES = '-c:v libx264 -preset veryfast -pix_fmt yuv420p -g 10 -c:a aac';

/** It names no address, so MediaMTX answers it and then waits. */
function offer(direction) {
  const line = (kind, mid, type, ...codec) => [
    `m=${kind} 9 UDP/TLS/RTP/SAVPF ${type}`,
    'c=IN IP4 0.0.0.0',
    `a=mid:${mid}`,
    'a=ice-ufrag:seat',
    `a=ice-pwd:${'p'.repeat(24)}`,
    `a=fingerprint:sha-256 ${Array(32).fill('AB').join(':')}`,
    'a=setup:actpass',
    'a=rtcp-mux',
    `a=${direction}`,
    ...codec,
  ];
  return [
    ...['v=0', 'o=- 1 1 IN IP4 0.0.0.0', 's=-', 't=0 0', 'a=group:BUNDLE 0 1'],
    ...line('video', 0, 96, 'a=rtpmap:96 H264/90000'),
    'a=fmtp:96 level-asymmetry-allowed=1;packetization-mode=1;profile-level-id=42e01f',
    ...line('audio', 1, 111, 'a=rtpmap:111 opus/48000/2'),
    '',
  ].join('\r\n');
}

let site, host, id;
const children = [];
const start = (...command) => (children.push(spawn(...command)), children.at(-1));
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

const listen = ({ modules }) => Promise.all(modules.map((module) => module.listen?.()));
const asHost = (method, path = '', body = undefined) =>
  site.call(method, `/api/events/${id}${path}`, { as: host, body, headers: { host: LOOPBACK } });
const hosted = async () => (await asHost('GET')).json().data;
const ingest = async () => (await asHost('GET', '/ingest')).json();
const server = () => findServer(site.platform.db, site.platform.now());
const control = async () => controlOf(site.platform, await server());
const sessions = async () => (await control()).sessions();
const playback = (as) => site.call('GET', `/api/programs/${id}/playback`, { as });

async function announce() {
  host = await createTestHost(site);
  const body = showBody({ payPerView: true, coins: 5, ...startingIn(5, site.platform.now()) });
  id = (await site.call('POST', '/event/create', { as: host, body })).json()._id;
}

/** Gives ffmpeg's exit code. */
const publish = (url, options) =>
  once(
    start(encoderProgram, [...words('-v quiet', SOURCE, options), url], { stdio: 'ignore' }),
    'close',
  ).then(([code]) => code);

const whepOf = (as) =>
  eventually(async () => {
    const { url, sources } = (await playback(as)).json();
    expect(sources).toEqual([
      { type: 'whep', url: expect.any(String) },
      { type: 'hls', url },
    ]);
    return new URL(sources[0].url).pathname;
  });

const post = (url, body, headers, call = site.call) =>
  call('POST', url, { body, headers: { 'content-type': 'application/sdp', ...headers } });
const ask = (url, call) => post(url, offer('recvonly'), {}, call);
const sit = (url) =>
  eventually(async () => {
    const answer = await ask(url);
    expect(answer.statusCode).toBe(201);
    return answer;
  });

const relayed = () =>
  eventually(async () => {
    const rows = (await (await control()).paths()).filter(({ name }) => name.startsWith('rows/'));
    expect(rows).toMatchObject([{ ready: true, tracks: ['H264', 'Opus'] }]);
    return rows[0].name;
  });

test.each([
  [{ publicUrl: 'http://localhost:3000', host: LOOPBACK }, {}, [[LOOPBACK], false, LOOPBACK]],
  [{ publicUrl: 'http://localhost:3000', host: '0.0.0.0' }, {}, [[LOOPBACK], true, '']],
  [{ publicUrl: 'https://band.example', host: LOOPBACK }, {}, [['band.example'], false, '']],
  [
    { publicUrl: 'https://band.example', host: LOOPBACK },
    { WEBRTC_HOSTS: '192.0.2.1, rows.example' },
    [['192.0.2.1', 'rows.example'], false, ''],
  ],
])('browsers are sent to the right address for %j and %j', (config, settings, reach) => {
  expect(Object.values(reachOf(config, settings))).toEqual(reach);
});

withMediaMtx('as a child', () => {
  /** The one that this process started, by way of its wrapper. */
  function childPid() {
    const all = String(execFileSync('ps', ['-A', '-o', 'pid=,ppid=,comm=']))
      .split('\n')
      .map((line) => line.trim().split(/\s+/));
    const ours = all.filter(([, parent]) => parent === String(process.pid)).map(([pid]) => pid);
    return all.find(([, parent, name]) => ours.includes(parent) && /mediamtx$/.test(name))?.[0];
  }

  beforeAll(async () => {
    site = await startTestSite({ MEDIAMTX: 'on', RTMP_PORT: '0' });
    await listen(site);
    await announce();
  });
  afterAll(async () => {
    const pid = Number(childPid());
    await site.close();
    expect(() => process.kill(pid, 0)).toThrow();
  });

  test('B-frames and AAC are made fit, no port shows them without a pass, and the relay outlives MediaMTX', async () => {
    expect(site.modules.flatMap(({ notices = [] }) => notices)).toContainEqual(
      expect.stringMatching(
        /^Front rows .* are on, with UDP port \d+ for WebRTC and \d+ for SRT\.$/,
      ),
    );
    const { rtmpUrl, streamKey } = await ingest();
    void publish(`${rtmpUrl}/${streamKey}`, `${WITH_B_FRAMES} -f flv`);
    const whep = await whepOf(await buyTestTicket(site, id));
    const path = await relayed();
    expect((await sit(whep)).body).toMatch(/H264[^]*opus/);
    expect((await post(whep, 'not an offer')).statusCode).toBe(400);
    expect((await ask(whep.replace(/.\/whep$/, '/whep'))).statusCode).toBe(403);

    const { url, webrtcPort, rtspPort, srtPort } = await server();
    const probe = (address) =>
      run(
        prober,
        words(`-v error -analyzeduration 1 -of csv -show_entries stream=profile ${address}`),
      ).then(
        ({ stdout }) => stdout,
        () => 'refused',
      );
    const status = async (...call) => (await fetch(...call)).status;
    const whepWith = (headers) =>
      status(`http://${LOOPBACK}:${webrtcPort}/${path}/whep`, {
        method: 'POST',
        body: offer('recvonly'),
        headers: { 'content-type': 'application/sdp', ...headers },
      });
    const pass = (await control()).rtsp('read', path);
    const otherPass = (await control()).rtsp('read', 'rows/other').replace('rows/other', path);
    expect(
      await Promise.all([
        probe(`-rtsp_transport tcp ${pass}`),
        ...[
          otherPass,
          ...['', `host:${streamKey}@`].map(
            (who) => `rtsp://${who}${LOOPBACK}:${rtspPort}/${path}`,
          ),
        ].map((address) => probe(`-rtsp_transport tcp ${address}`)),
        probe(`srt://${LOOPBACK}:${srtPort}?streamid=read:${path}:host:${streamKey}`),
        whepWith({}),
        whepWith({ authorization: `Bearer ${streamKey}` }),
        status(`${url}/v3/paths/list`),
      ]),
    ).toEqual([expect.stringContaining('Baseline'), ...Array(4).fill('refused'), 401, 401, 401]);

    const pid = childPid();
    process.kill(Number(pid), 'SIGKILL');
    await eventually(() => expect([pid, undefined]).not.toContain(childPid()));
    await relayed();
    await sit(whep);
    expect(await rowsOf(site.platform.db, sql`select 1 from take_parts`)).toHaveLength(1);
    expect(site.logs.join()).not.toContain(streamKey.split('_').slice(1).join('_'));

    await site.call('POST', `/event/${id}/stop`, { as: host });
    await eventually(async () => expect(await (await control()).paths()).toEqual([]));
    expect((await ask(whep)).statusCode).toBe(409);
  });

  test('a browser’s recording is relayed too', async () => {
    await announce();
    const origin = await site.http.listen({ host: LOOPBACK, port: 0 });
    const { socket } = await openSocket(`${origin}/api/events/${id}/broadcast`, host);
    const recorder = start(
      'ffmpeg',
      words(
        `-v quiet ${SOURCE} -c:v libvpx -deadline realtime -c:a libopus -f webm -live 1 -cluster_time_limit 100 -`,
      ),
    );
    recorder.stdout.on('data', (bytes) => socket.send(bytes));
    await relayed();
    socket.close();
  });

  test('a busy port stops only a site that asked for it', async () => {
    const taken = createSocket('udp4')
      .on('error', () => undefined)
      .bind(8890, LOOPBACK);
    await once(taken, 'listening').catch(() => undefined);
    const attempt = (env) => {
      const config = {
        ...site.platform.config,
        mode: 'production',
        env: { ...process.env, ...env },
      };
      return startKeeper({ ...site.platform, config }, readFrontRowSettings(config), {});
    };
    expect(await attempt({ MEDIAMTX: 'on' })).toEqual({
      notice: expect.stringContaining('are off. UDP port 8890 cannot be opened'),
    });
    await expect(attempt({ MEDIAMTX: 'on', SRT_PORT: '8890' })).rejects.toThrow('Set SRT_PORT');
    taken.close();
  });
});

withMediaMtx('as a server of its own, with the API in another process', () => {
  let api, viaApi;

  beforeAll(async () => {
    const [apiPort, webrtc, rtsp, hook] = await freeTcpPorts(4);
    const udp = async () => `${LOOPBACK}:${await freeUdpPort(0, LOOPBACK)}`;
    start(program, [join(packageRoot, '../../deploy/mediamtx.yml')], {
      stdio: 'ignore',
      env: {
        MTX_AUTHHTTPADDRESS: `http://${LOOPBACK}:${hook}/`,
        MTX_APIADDRESS: `${LOOPBACK}:${apiPort}`,
        MTX_WEBRTCADDRESS: `${LOOPBACK}:${webrtc}`,
        MTX_RTSPADDRESS: `${LOOPBACK}:${rtsp}`,
        MTX_WEBRTCLOCALUDPADDRESS: await udp(),
        MTX_SRTADDRESS: await udp(),
        // So that only we can have ended a session.
        MTX_WEBRTCHANDSHAKETIMEOUT: '10m',
      },
    });
    site = await startTestSite({
      MEDIAMTX: 'on',
      MEDIAMTX_URL: `http://${LOOPBACK}:${apiPort}`,
      MEDIAMTX_HOOK_PORT: String(hook),
      RTMP_PORT: '0',
      FRONT_ROW_SEATS: '3',
      WEBRTC_HOSTS: '192.0.2.1',
    });
    await listen(site);
    api = await site.startSibling();
    viaApi = callerOf(api);
    await eventually(async () => expect(await server()).toBeDefined());
  });
  beforeEach(announce);
  afterAll(async () => (await api.close(), site.close()));

  test('an SRT show has so many seats, each for as long as its ticket, its session and its viewer last', async () => {
    expect(await doctorsCheck.run(site.platform.config)).toMatchObject({ state: 'ok' });
    await asHost('PUT', '/rehearsal', { rehearsing: true });
    const { srtUrl } = await ingest();
    const wrongKey = publish(`${srtUrl}x`, `${PLAIN} -f mpegts`);
    const encoder = publish(srtUrl, `${PLAIN} -f mpegts`);
    const fans = [];
    for (let count = 0; count < 5; count++) fans.push(await buyTestTicket(site, id));
    const [moderator, admin] = [
      await createTestUser(site),
      await createTestUser(site, { role: 'admin' }),
    ];
    const body = { action: 'promote', userName: moderator.userName };
    await site.call('POST', `/api/rooms/${id}/moderation`, { as: host, body });

    expect((await sit(await whepOf(host))).body).toMatch(/^a=candidate:.* 192\.0\.2\.1 /m);
    expect((await playback(fans[0])).statusCode).toBe(409);
    expect((await hosted()).signal).toMatchObject({ via: 'srt', passedThrough: true });
    await asHost('PUT', '/rehearsal', { rehearsing: false });

    const wheps = await Promise.all(fans.map(whepOf));
    const answers = await Promise.all(wheps.map((url, n) => ask(url, n % 2 ? viaApi : site.call)));
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([201, 201, 201, 409, 409]);
    for (const crew of [host, moderator])
      expect((await ask(await whepOf(crew))).statusCode).toBe(201);
    expect((await hosted()).frontRows).toEqual({ taken: 3, seats: 3 });
    const [[refunded, signedOut, reloading], [late, later]] = [201, 409].map((status) =>
      fans
        .map((fan, n) => ({ fan, whep: wheps[n] }))
        .filter((_, n) => answers[n].statusCode === status),
    );
    const seated = (taken) =>
      eventually(async () =>
        expect([(await sessions()).length, (await hosted()).frontRows.taken]).toEqual([
          taken + 2,
          taken,
        ]),
      );
    const again = await ask(reloading.whep, viaApi);
    expect(again.statusCode).toBe(201);
    await seated(3);

    const [order] = await rowsOf(
      site.platform.db,
      sql`select id from orders where user_id = ${refunded.fan.id}`,
    );
    await site.call('POST', `/api/admin/orders/${order.id}/refund`, { as: admin });
    await site.call('POST', '/api/auth/sign-out', { as: signedOut.fan });
    await seated(1);
    for (const { whep } of [refunded, signedOut]) expect((await ask(whep)).statusCode).toBe(403);

    expect((await viaApi('DELETE', again.headers.location)).statusCode).toBe(200);
    const seatId = (await ask(late.whep)).headers.location.split('/').pop();
    const vanishing = (await sessions()).find(({ query }) => query.includes(seatId));
    await (await control()).kick({ type: 'webRTCSession', id: vanishing.id });
    await seated(0);

    await sit(later.whep);
    await asHost('POST', '/ingest/reset');
    expect(await Promise.all([wrongKey, encoder])).not.toContain(0);
    await eventually(async () => expect(await sessions()).toEqual([]));
  });

  test('WHIP takes the show’s own key, at any process, and ends when told', async () => {
    const { whipUrl, streamKey } = await ingest();
    const whip = (key, body = offer('sendonly')) =>
      post(new URL(whipUrl).pathname, body, { authorization: `Bearer ${key}` }, viaApi);
    expect((await whip(`${streamKey}x`)).json().error).toBe('The stream key is wrong.');
    expect((await whip(streamKey, 'v=0\r\nm=video nothing')).statusCode).toBe(400);
    const { statusCode, headers } = await whip(streamKey);
    expect([statusCode, (await sessions()).length]).toEqual([201, 1]);
    expect((await site.call('DELETE', `${headers.location}x`)).statusCode).toBe(404);
    expect((await site.call('DELETE', headers.location)).statusCode).toBe(200);
    await eventually(async () => expect(await sessions()).toEqual([]));
    await asHost('POST', '/cancel');
    expect((await whip(streamKey)).json().error).toBe('This event was cancelled.');
  });
});
