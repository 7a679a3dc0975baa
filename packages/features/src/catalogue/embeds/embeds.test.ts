/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { refusal, startTab, unreachable } from '../../testing';
import { mountHook } from '../../testing/mountHook';
import { useEmbedPlayer, useEmbedTickets, useUnlock } from '.';
import { UNLOCKING_MS, WAIT_MS } from './frame';

const SHOW = { _id: 's', kind: 'program', access: 'paid', state: 'upcoming' };
const PLAYBACK = 'POST /api/embeds/s/playback';
const playback = { url: 'https://site.example/master.m3u8' };
const stage = (status, state = 'upcoming') => ({
  data: { status, playback: status === 'ready' ? playback : null, show: { state } },
});

async function open(hook, options) {
  const windows = { open: jest.fn(), close: jest.fn(), embedder: () => 'band.example' };
  const tab = await startTab([], { ...options, services: { windows } });
  tab.server.on(PLAYBACK, stage('locked'));
  tab.server.on('GET /api/viewer', { data: { s: { entitled: true } } });
  return { ...tab, ...(await mountHook(tab, hook)), windows };
}

test('a frame opens our window, plays once its key is approved, and remembers that', async () => {
  const tab = await open(() => useEmbedPlayer(SHOW));
  expect([tab.now().stage.status, tab.server.calls(PLAYBACK)]).toEqual(['locked', []]);
  await tab.run(({ onUnlock }) => onUnlock(), WAIT_MS.unlock);
  const { key } = tab.server.calls(PLAYBACK)[0].body;
  expect(tab.windows.open.mock.calls).toEqual([[`/embed/s/unlock?key=${key}&ref=band.example`]]);
  expect(tab.now().stage.status).toBe('unlocking');

  tab.server.on(PLAYBACK, stage('waiting'));
  await tab.run(undefined, WAIT_MS.unlock);
  expect(tab.now().stage.status).toBe('waiting');
  tab.server.on(PLAYBACK, stage('ready', 'live'));
  await tab.run(undefined, WAIT_MS.show);
  expect(tab.now()).toMatchObject({ stage: { playback }, live: true, autoPlay: true });
  tab.server.on(PLAYBACK, stage('ready', 'replay'));
  await tab.run(undefined, WAIT_MS.renew);
  expect(tab.now()).toMatchObject({ live: false, autoPlay: false });

  const reloaded = await open(() => useEmbedPlayer(SHOW), { browser: tab.browser });
  expect(reloaded.now().stage.status).toBe('open');
});

test('a frame says how long it was watched, under its key', async () => {
  const [tab, call] = [await open(() => useEmbedPlayer(SHOW)), 'POST /api/embeds/s/time'];
  tab.server.on(call, { countedS: 30 });
  await tab.run(({ onUnlock }) => onUnlock());
  await tab.run(({ onWatched }) => onWatched({ playedS: 30, stalledS: 0 }));
  const { key } = tab.server.calls(PLAYBACK)[0].body;
  expect(tab.server.calls(call)).toMatchObject([{ body: { playedS: 30, key } }]);
});

test('a frame stops asking when nobody comes back from the window', async () => {
  const tab = await open(() => useEmbedPlayer(SHOW));
  await tab.run(({ onUnlock }) => onUnlock(), UNLOCKING_MS);
  const asked = tab.server.calls(PLAYBACK).length;
  await tab.run(undefined, WAIT_MS.renew);
  expect([tab.now().stage.status, tab.server.calls(PLAYBACK).length]).toEqual(['locked', asked]);
});

test('what is free plays through an outage, and stops at a refusal', async () => {
  const tab = await open(() => useEmbedPlayer({ ...SHOW, access: 'free' }));
  expect(tab.now().stage.status).toBe('open');
  tab.server.on(PLAYBACK, stage('ready', 'live'));
  await tab.run(({ onPlay }) => onPlay());
  tab.server.on(PLAYBACK, unreachable);
  await tab.run(undefined, WAIT_MS.renew);
  expect(tab.now().stage.status).toBe('ready');
  tab.server.on(PLAYBACK, refusal(404, 404001, 'It has gone.'));
  await tab.run(undefined, WAIT_MS.retry);
  expect(tab.now().stage).toEqual({ status: 'failed', message: 'It has gone.' });
});

test('a ticket button opens the picker, and says where the fan came from', async () => {
  const tab = await open(() => useEmbedTickets(SHOW));
  await tab.run(({ onOpen }) => onOpen());
  expect(tab.windows.open).toHaveBeenCalledWith('/program/s?ref=band.example#tickets');
});

test('the window approves a key only when asked, and closes only if that worked', async () => {
  const PASSES = 'POST /api/embeds/s/passes';
  const tab = await open(() => useUnlock(SHOW, 'k'), { user: {} });
  await tab.run(undefined, 1000);
  expect([tab.now().standing, tab.server.calls(PASSES)]).toEqual(['entitled', []]);
  tab.server.on(PASSES, unreachable);
  await tab.run(({ onHandBack }) => onHandBack());
  expect([tab.now().submission.status, tab.windows.close.mock.calls]).toEqual(['failed', []]);
  tab.server.on(PASSES, {});
  await tab.run(({ onHandBack }) => onHandBack());
  expect(tab.server.calls(PASSES).at(-1).body).toEqual({ key: 'k' });
  expect(tab.windows.close).toHaveBeenCalledTimes(1);
});
