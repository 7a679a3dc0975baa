import { expect, test } from '@jest/globals';
import { ALWAYS_ROOM_FOR, createDoor } from './door';

function openDoor(most) {
  const state = { strained: false, nowMs: 0 };
  const door = createDoor(
    most,
    () => state.strained,
    () => new Date(state.nowMs),
  );
  const ask = (viewer, { exempt = false, open = async () => 'in' } = {}) =>
    door
      .letIn(viewer, async () => exempt, open)
      .catch((error) => error.extras?.details.reason ?? error.message);
  return { state, door, ask };
}

test('of those who ask at once, no more get in than the setting allows', async () => {
  const { ask, door, state } = openDoor(2);
  expect(await Promise.all(['a', 'b', 'c'].map((one) => ask(one)))).toEqual([
    'in',
    'in',
    'houseFull',
  ]);
  expect(await ask('a')).toBe('in');
  door.leave('b');
  expect(await ask('c')).toBe('in');
  expect(await ask('host', { exempt: true })).toBe('in');
  state.nowMs += 75_000;
  expect(await ask('d')).toBe('in');
});

test('only in a crowded house do callers wait for each other', async () => {
  const { ask, door } = openDoor();
  for (let viewer = 1; viewer < ALWAYS_ROOM_FOR; viewer++) await ask(`early ${viewer}`);
  expect(door.gather()).toBeUndefined();
  await ask('last');
  const first = door.gather();
  expect(door.gather()).toBe(first);
  await first;
  expect(door.gather()).not.toBe(first);
});

test('asking whether there is room takes none', async () => {
  const { ask, door } = openDoor(1);
  expect([door.hasRoomFor('a'), await ask('b')]).toEqual([true, 'in']);
  expect([door.hasRoomFor('a'), door.hasRoomFor('b')]).toEqual([false, true]);
});

test('a viewer whose lease is refused takes no room', async () => {
  const { ask } = openDoor(1);
  expect(await ask('a', { open: () => Promise.reject(new Error('refused')) })).toBe('refused');
  expect(await ask('b')).toBe('in');
});

test('with no setting, only a strain that viewers may have caused keeps newcomers out', async () => {
  const { ask, state } = openDoor(undefined);
  state.strained = true;
  for (let viewer = 0; viewer < ALWAYS_ROOM_FOR; viewer++)
    expect(await ask(`${viewer}`)).toBe('in');
  expect([await ask('late'), await ask('0')]).toEqual(['houseFull', 'in']);
  state.strained = false;
  expect(await ask('late')).toBe('in');
});

test('a crowd that comes faster than it can be let in is told to wait, each for a time of their own', async () => {
  const { ask, door } = openDoor(undefined);
  for (let viewer = 0; viewer < ALWAYS_ROOM_FOR; viewer++) await ask(`${viewer}`);
  const [never, no] = [() => new Promise(() => undefined), async () => false];
  const waitsS = [];
  for (let viewer = 0; viewer < 4000; viewer++)
    door
      .letIn(`new ${viewer}`, no, never)
      .catch(({ extras }) => waitsS.push(extras.details.retryAfterS));
  expect(await ask('host', { exempt: true })).toBe('in');
  expect(await ask('last')).toBe('houseFull');
  expect(waitsS).toHaveLength(4000 - 308);
  const lastS = waitsS.slice(-1000);
  expect(Math.max(...lastS)).toBeLessThanOrEqual(60);
  expect(new Set(lastS).size).toBeGreaterThan(20);
});
