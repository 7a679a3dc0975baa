/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { createFakeSockets, refusal, refusalFor, startTab, unreachable } from '../../testing';
import { mountHook } from '../../testing/mountHook';
import { useShow } from '.';

const PLAY = 'GET /api/programs/7/playback';
const NOT_YET = refusalFor('nothingToPlay');
const stream = (url) => () => ({ url, expiresAt: new Date(Date.now() + 600_000).toISOString() });

/** The play page of a show, once its room has welcomed whoever may enter. */
async function visit(state, playback, { role = 'viewer', hostId = 'star', user = {} } = {}) {
  const { openSocket, opened } = createFakeSockets();
  const tab = await startTab([], { user: user && { id: 'me' }, services: { openSocket } });
  tab.server.on(PLAY, playback);
  tab.server.on('GET /api/rooms/7', {});
  const loaded = { kind: 'program', _id: '7', state, ticketsLeft: 5 };
  const page = await mountHook(tab, () => useShow({ ...loaded }));
  let room = { hostId, state, onAir: state === 'live', viewers: 1 };
  const emit = (event, ms) => page.run(() => opened.at(-1)?.emit(event), ms);
  const welcome = { type: 'welcome', room, standing: { role }, entries: [], sequence: 0 };
  await emit({ type: 'message', data: welcome });
  return {
    ...{ ...tab, ...page, loaded, opened, emit },
    asked: () => tab.server.calls(PLAY).length,
    playing: () => page.now().stage.playback?.url ?? page.now().stage.status,
    roomChanges: (fields) =>
      emit({ type: 'message', data: { type: 'room', room: (room = { ...room, ...fields }) } }),
  };
}

test('the wait gives way to the show, and the show to its replay, which does not start by itself', async () => {
  const page = await visit('upcoming', NOT_YET);
  expect([page.playing(), page.now().chatting]).toEqual(['waiting', true]);

  page.server.on(PLAY, stream('/live'));
  await page.roomChanges({ state: 'live', onAir: true });
  expect([page.playing(), page.now().program.state]).toEqual(['/live', 'live']);

  page.server.on(PLAY, stream('/replay'));
  await page.roomChanges({ state: 'ended', onAir: false });
  expect([page.playing(), page.now().live]).toEqual(['/replay', true]);
  await page.run(({ onEnded }) => onEnded());
  expect(page.now()).toMatchObject({ live: false, autoPlay: false });
});

test('a visit after the end plays the replay at once', async () => {
  const page = await visit('ended', stream('/replay'));
  expect(page.now()).toMatchObject({ live: false, autoPlay: true, stage: { status: 'ready' } });
});

test('a stream that runs out while the show goes on is not its end', async () => {
  const page = await visit('live', stream('/live'));
  await page.run(({ onEnded }) => onEnded());
  await page.roomChanges({ state: 'ended', onAir: false });
  expect(page.now().live).toBe(true);
});

test('the playback is asked for again when the picture stops, but not for a new viewer', async () => {
  const page = await visit('live', stream('/live'));
  const before = page.asked();
  await page.roomChanges({ viewers: 2 });
  expect(page.asked()).toBe(before);
  await page.roomChanges({ onAir: false });
  expect(page.asked()).toBe(before + 1);
});

test('a lost answer at a step does not stop the picture, and is asked for again', async () => {
  const page = await visit('live', stream('/live'));
  page.server.on(PLAY, unreachable);
  await page.roomChanges({ state: 'ended', onAir: false });
  expect(page.playing()).toBe('/live');
  page.server.on(PLAY, stream('/replay'));
  await page.run(undefined, 5000);
  expect(page.playing()).toBe('/replay');
});

test('a viewer who is sent out of the room loses the picture and the chat, and is told', async () => {
  const page = await visit('live', stream('/live'));
  page.server.on(PLAY, refusalFor('notEntitled'));
  page.server.on('GET /api/rooms/7', refusal(403, 403001));
  await page.emit({ type: 'closed' }, 5000);
  expect([page.playing(), page.now().room, page.now().chatting]).toEqual([
    'notEntitled',
    null,
    false,
  ]);
  expect(page.modal()).toMatchObject({ kind: 'inaccessible' });
});

test.each([
  ['a guest', { user: null }, 'signedOut'],
  ['someone with no ticket', {}, 'notEntitled'],
])('%s enters no room', async (_, who, status) => {
  const page = await visit('live', refusalFor('notEntitled'), who);
  expect([page.playing(), page.opened, page.now().chatting]).toEqual([status, [], false]);
});

test('a show that is cancelled during the wait closes its chat', async () => {
  const page = await visit('upcoming', NOT_YET);
  await page.roomChanges({ state: 'cancelled' });
  expect(page.now()).toMatchObject({
    program: { state: 'cancelled' },
    chatting: false,
    live: false,
  });
});

test('the host is on stage until the end, and has no last seconds to wait for', async () => {
  const page = await visit('live', stream('/live'), { role: 'host', hostId: 'me' });
  expect(page.now()).toMatchObject({ onStage: true, program: { ticketsLeft: null } });
  await page.roomChanges({ state: 'ended', onAir: false });
  expect(page.now()).toMatchObject({ onStage: false, live: false, autoPlay: false });
});

test.each([
  ['an admin watches until they take the stage', 'host', true],
  ['a viewer cannot take the stage', 'viewer', false],
])('%s, however often it is pressed', async (_, role, onStage) => {
  const page = await visit('live', stream('/live'), { role });
  expect(page.now()).toMatchObject({ manages: onStage, onStage: false });
  await page.run(({ onTakeStage }) => [onTakeStage(), onTakeStage()]);
  expect(page.now().onStage).toBe(onStage);
});

test('reading the page again keeps the visit, and leaving it forgets the visit', async () => {
  const page = await visit('live', stream('/live'));
  await page.roomChanges({ state: 'ended', onAir: false });
  page.loaded.state = 'ended';
  await page.run(page.rerender);
  expect(page.now().live).toBe(true);

  page.unmount();
  expect(page.opened.map(({ closed }) => closed)).toEqual([true]);
  const again = await mountHook(page, () => useShow(page.loaded));
  expect(again.now()).toMatchObject({ live: false, autoPlay: true });
});
