import { expect, test } from '@jest/globals';
import { signedIn } from '../../accounts/session';
import { refusal, refusalFor, startTab, testUser, unreachable } from '../../testing';
import { viewerFeature } from '../viewer';
import { playbackFeature, RETRY_MS } from './sagas';
import {
  playbackAskedAgain,
  positionReached,
  timeWatched,
  watchEnded,
  watchExpected,
  watchStarted,
} from './slice';

const PLAY = 'GET /api/videos/v/playback';
const lease = () => ({ url: '/list.m3u8', expiresAt: new Date(Date.now() + 60_000).toISOString() });
const status = (tab) => tab.state(playbackFeature).stage.status;

async function watch(given, options = { user: {} }, preview = false) {
  const tab = await startTab([playbackFeature], options);
  tab.server.on(PLAY, given);
  tab.server.on('GET /api/videos/v/preview', given);
  tab.server.on('GET /api/viewer', { data: { v: { positionS: 42 } } });
  await tab.send(watchStarted({ kind: 'video', id: 'v', preview }));
  return tab;
}

test('it opens with the last position, renews in time, and rides out a failed renewal', async () => {
  const tab = await watch(lease);
  expect(tab.state(playbackFeature).stage).toMatchObject({ status: 'ready', positionS: 42 });
  tab.server.on(PLAY, unreachable);
  await tab.advance(30_000 + RETRY_MS);
  expect([tab.server.calls(PLAY).length, status(tab)]).toEqual([3, 'ready']);
});

test.each([
  ['at once', 'v', RETRY_MS - 1, 1],
  ['too late', 'v', RETRY_MS, 2],
  ['for another video', 'w', 0, 1],
])('a playback asked for ahead, when the page opens %s', async (_, id, afterMs, calls) => {
  const tab = await startTab([playbackFeature], { user: {} });
  tab.server.on(PLAY, lease);
  tab.server.on('GET /api/videos/w/playback', () => ({ ...lease(), url: '/other.m3u8' }));
  tab.server.on('GET /api/viewer', { data: {} });
  await tab.send(watchExpected({ kind: 'video', id, preview: false }));
  await tab.advance(afterMs);
  await tab.send(watchStarted({ kind: 'video', id: 'v', preview: false }));
  expect(tab.state(playbackFeature).stage.playback.url).toBe('/list.m3u8');
  expect(tab.server.calls(PLAY)).toHaveLength(calls);
});

test('it opens where another device has got to, not where this page last knew', async () => {
  const tab = await watch(lease);
  await tab.send(positionReached({ id: 'v', positionS: 6 }));
  await tab.send(watchEnded());
  tab.server.on('GET /api/viewer', { data: { v: { positionS: 24 } } });
  await tab.send(watchStarted({ kind: 'video', id: 'v', preview: false }));
  expect(tab.state(playbackFeature).stage.positionS).toBe(24);
});

test('a guest gets the preview, and the video on logging in', async () => {
  expect(status(await watch(lease, {}, true))).toBe('ready');
  const tab = await watch(lease, {});
  expect(status(tab)).toBe('signedOut');
  await tab.send(signedIn(testUser()));
  expect(status(tab)).toBe('ready');
});

test('with nothing to play yet it keeps asking; after a failure it waits to be asked', async () => {
  const tab = await watch(refusalFor('nothingToPlay'));
  expect(status(tab)).toBe('waiting');
  tab.server.on(PLAY, refusal(429, 429001, 'Too many streams.'));
  await tab.advance(RETRY_MS);
  tab.server.on(PLAY, lease);
  await tab.advance(60_000);
  expect(tab.state(playbackFeature).stage).toEqual({
    status: 'failed',
    message: 'Too many streams.',
  });
  await tab.send(playbackAskedAgain());
  expect(status(tab)).toBe('ready');
});

test('no entitlement locks the player; losing it while watching says so and goes home', async () => {
  const locked = await watch(refusalFor('notEntitled'));
  expect([status(locked), locked.modal()]).toEqual(['notEntitled', undefined]);
  const tab = await watch(lease);
  tab.server.on(PLAY, refusalFor('notEntitled'));
  await tab.advance(30_000);
  await tab.endModal('resolved');
  expect(tab.visited).toEqual(['/']);
});

test('a rental that runs out stops the picture, and its page stays to say so', async () => {
  const accessWindow = { hours: 48, endsAt: '' };
  const tab = await watch(() => {
    accessWindow.endsAt = new Date(Date.now() + 20_000).toISOString();
    return { url: '/list.m3u8', expiresAt: accessWindow.endsAt, accessWindow };
  });
  expect(tab.state(viewerFeature).v).toMatchObject({ entitled: true, accessWindow });
  tab.server.on(PLAY, refusalFor('notEntitled'));
  await tab.advance(30_000);
  expect([status(tab), tab.modal(), tab.visited]).toEqual(['notEntitled', undefined, []]);
  expect(tab.state(viewerFeature).v).toMatchObject({ entitled: false, accessWindow });
});

test('it saves the position, and frees its place soon after the page is left', async () => {
  const tab = await watch(lease);
  await tab.send(positionReached({ id: 'v', positionS: 61 }));
  await tab.send(watchEnded());
  await tab.advance(120_000);
  expect(tab.server.calls('PUT /api/watched/v')[0].body).toEqual({
    positionS: 61,
    viewing: { id: expect.any(String), foundS: 42 },
  });
  expect([tab.server.calls(PLAY).length, tab.server.calls('DELETE /api/playback').length]).toEqual([
    1, 1,
  ]);
});

test('time watched is sent on, and a lost report bothers nobody', async () => {
  const tab = await watch(lease);
  const [call, report] = ['POST /api/watched/v/time', { playedS: 28, stalledS: 2 }];
  tab.server.on(call, unreachable);
  await tab.send(timeWatched({ id: 'v', report }));
  expect(tab.server.calls(call).map(({ body }) => body)).toEqual([report]);
  expect(status(tab)).toBe('ready');
});

test('in a full house it waits as long as it is told, joins by itself, and then stays', async () => {
  const full = refusal(503, 503001, 'Full.', { details: { reason: 'houseFull', retryAfterS: 20 } });
  const tab = await watch(full);
  tab.server.on(PLAY, lease);
  await tab.advance(19_000);
  expect(status(tab)).toBe('full');
  await tab.advance(1000);
  expect(status(tab)).toBe('ready');
  tab.server.on(PLAY, full);
  await tab.advance(30_000);
  expect([tab.server.calls(PLAY).length, status(tab)]).toEqual([3, 'ready']);
});
