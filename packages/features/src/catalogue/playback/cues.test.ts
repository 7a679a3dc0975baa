import { expect, test } from '@jest/globals';
import { refusal, startTab } from '../../testing';
import { CUE_MS } from './cues';
import { stageShown } from './hooks';
import { playbackFeature } from './sagas';
import { playIntended, positionReached, watchExpected, watchStarted } from './slice';

const [CUE, PLAY] = ['GET /api/videos/v/cue', 'GET /api/videos/v/playback'];
const WATCH = { kind: 'video', id: 'v', preview: false };
const lease = () => ({ url: '/list.m3u8', expiresAt: new Date(Date.now() + 60_000).toISOString() });
const tooMany = refusal(429, 429001, 'Too many streams.');

async function open(viewer = { positionS: 42 }, options = { user: {} }) {
  const tab = await startTab([playbackFeature], options);
  tab.server.on(CUE, lease);
  tab.server.on(PLAY, lease);
  tab.server.on('GET /api/viewer', { data: { v: viewer } });
  const cue = () => tab.state(playbackFeature).cue;
  const shown = () => stageShown(tab.state(playbackFeature).stage, cue());
  const asked = (...calls) => calls.map((call) => tab.server.calls(call).length);
  /** Holds a call's answer back until what it returns is called. */
  function holdBack(call, given) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    tab.server.on(call, () => released.then(() => (typeof given === 'function' ? given() : given)));
    return () => (release(), tab.advance(0));
  }
  return { tab, cue, shown, asked, holdBack };
}

test('intent asks once for a cue and never for a lease, and the cue lapses', async () => {
  const { tab, cue, asked } = await open();
  await tab.send(playIntended('v'));
  await tab.send(playIntended('v'));
  expect(cue()).toMatchObject({ id: 'v', playback: { url: '/list.m3u8' }, positionS: 42 });
  await tab.advance(CUE_MS);
  expect([cue(), asked(CUE, PLAY)]).toEqual([null, [1, 0]]);
  await tab.send(playIntended('v'));
  expect(asked(CUE, PLAY)).toEqual([2, 0]);
});

test.each([
  ['a guest', {}, {}],
  ['a rental that has not begun', { accessWindow: { hours: 48, endsAt: null } }, { user: {} }],
])('nothing is asked for %s', async (_, viewer, options) => {
  const { tab, cue, asked } = await open(viewer, options);
  await tab.send(playIntended('v'));
  expect([cue(), asked(CUE, PLAY)]).toEqual([null, [0, 0]]);
});

test.each([
  ['granted', lease, { status: 'ready', positionS: 42 }],
  ['refused', tooMany, { status: 'failed', message: 'Too many streams.' }],
])('a cued video is ready before its lease is %s', async (_, given, stage) => {
  const { tab, cue, shown, holdBack } = await open();
  const answer = holdBack(PLAY, given);
  await tab.send(playIntended('v'));
  tab.server.on('GET /api/viewer', { data: { v: { positionS: 50 } } });
  await tab.send(watchExpected(WATCH));
  await tab.send(watchStarted(WATCH));
  expect(shown()).toMatchObject({ status: 'ready', positionS: 42 });
  await answer();
  expect([shown(), cue()]).toMatchObject([stage, null]);
});

test('a refused cue shows nothing, and Play asks for itself', async () => {
  const { tab, shown } = await open();
  tab.server.on(CUE, tooMany);
  await tab.send(playIntended('v'));
  expect(shown().status).toBe('loading');
  await tab.send(watchStarted(WATCH));
  expect(shown()).toMatchObject({ status: 'ready', positionS: 42 });
});

test('a cue waits for the position that is being saved', async () => {
  const { tab, cue, holdBack } = await open();
  const saved = holdBack('PUT /api/watched/v', {});
  await tab.send(positionReached({ id: 'v', positionS: 61 }));
  await tab.send(playIntended('v'));
  tab.server.on('GET /api/viewer', { data: { v: { positionS: 61 } } });
  await saved();
  expect(cue().positionS).toBe(61);
});
