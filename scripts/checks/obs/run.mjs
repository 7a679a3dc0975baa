// A ticketed show from key to replay, with real OBS on its default settings.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  litArea,
  loudness,
  makeFootage,
  picture,
  tone,
} from '../../../apps/server/src/testing/footage.ts';
import {
  buyTestTicket,
  createTestHost,
  createTestUser,
  showBody,
  startingIn,
  startTestSite,
} from '../../../apps/server/src/testing/index.ts';
import { findProgram } from '../../setup/programs.mjs';
import { eventually, runTest, step } from '../production/processes.mjs';
import { call, send, watch } from '../production/site.mjs';
import { startObs } from './studio.mjs';

/** Past OBS's third keyframe. */
const SEGMENTS = 20;

assert.ok(
  ['obs', 'xvfb-run', 'ip'].every((name) => findProgram(name)),
  'This needs OBS, Xvfb and ip: apt-get install obs-studio xvfb xauth iproute2',
);
// OBS calls its maker's site whatever it is told.
assert.deepEqual(
  networkInterfaces(),
  {},
  'Run this with `npm test -- obs`, which cuts it off from the network.',
);
execFileSync('ip', ['link', 'set', 'lo', 'up']);

const scratch = mkdtempSync(join(tmpdir(), 'houselights-obs-'));
let site;

function checkFootage(bytes, size) {
  assert.deepEqual(litArea(bytes, SEGMENTS - 2), size);
  assert.match(loudness(bytes), /#{4}/);
}

async function test() {
  site = await startTestSite({ RTMP_PORT: '0', MIN_SHOW_MINUTES: '0' });
  await Promise.all(site.modules.map((module) => module.listen?.()));
  const api = { url: await site.http.listen({ host: '127.0.0.1', port: 0 }) };
  const as = (await createTestHost(site)).accessToken;
  const body = showBody({ payPerView: true, coins: 5, ...startingIn(5, site.platform.now()) });
  const { _id } = await call(api, '/event/create', { as, body });
  const fan = (await buyTestTicket(site, _id)).accessToken;
  const outsider = (await createTestUser(site)).accessToken;
  const playback = `/api/programs/${_id}/playback`;
  const hosted = () => call(api, `/api/events/${_id}`, { as });

  const obs = await step('OBS goes on air with the stage’s server and key', async () => {
    const clip = join(scratch, 'clip.mkv');
    writeFileSync(clip, makeFootage(`${picture('160x90', 60)} ${tone(60)} -pix_fmt yuv420p a.mkv`));
    const started = startObs(scratch, clip, await call(api, `/api/events/${_id}/ingest`, { as }));
    const { state, signal } = await eventually(async () => {
      const show = await hosted();
      assert.ok(show.signal, show.problem ?? 'Nothing arrives.');
      return show;
    }, started);
    assert.deepEqual(
      [state, signal.width, signal.height, signal.keyframesFarApart],
      ['live', 1280, 720, true],
    );
    return started;
  });

  await step('a ticket holder sees and hears it, and nobody else does', async () => {
    const playlist = await eventually(async () => {
      const { url } = await call(api, playback, { as: fan });
      const text = await (await fetch(new URL('live-main.m3u8', url))).text();
      assert.ok(text.match(/#EXTINF/g).length >= SEGMENTS);
      return text;
    }, obs);
    await obs.kill();
    assert.deepEqual(new Set(playlist.match(/(?<=#EXTINF:)[\d.]+/g)), new Set(['1.000']));
    assert.doesNotMatch(playlist, /#EXT-X-DISCONTINUITY$/m);
    checkFootage((await watch(api, playback, fan)).bytes, [1280, 720]);
    assert.equal((await send(api, playback, { as: outsider })).status, 403);
  });

  await step('the show ends, the host is paid, and the replay is whole', async () => {
    await eventually(async () => assert.equal((await hosted()).signal, null));
    assert.equal((await hosted()).problem, null);
    const live = loudness((await watch(api, playback, fan)).bytes);
    await call(api, `/event/${_id}/stop/`, { as, method: 'POST' });
    assert.ok(BigInt((await call(api, '/api/user/me', { as })).balanceTokenUnits) > 0n);
    await site.platform.jobs.drain();
    assert.match((await call(api, playback, { as: fan })).playlist, /^720p\.m3u8$/m);
    const { bytes } = await watch(api, playback, fan);
    checkFootage(bytes, [640, 360]);
    assert.ok(Math.abs(loudness(bytes).length - live.length) <= 2);
  });
}

await runTest(test, async () => {
  await site?.close();
  rmSync(scratch, { recursive: true, force: true });
});
