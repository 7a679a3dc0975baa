import { beforeEach, describe, expect, test } from '@jest/globals';
import { Outage, STORAGE_DOWN } from '../../platform/platform';
import { AHEAD_MS, createCrowds, GRACE_MS, RECHECK_MS } from './crowds';
import { createOverflow, RELIEF_MS } from './overflow';

function setUp() {
  const state = { nowMs: 0, barred: [], alone: [], together: [] };
  const crowds = createCrowds(
    {
      async one(holder) {
        state.alone.push(holder);
        if (state.barred.includes(holder)) throw new Error('Lapsed');
        return `as of ${state.nowMs}`;
      },
      async many(holders) {
        state.together.push(holders);
        await state.database?.();
        return {
          holders: holders.filter((one) => !state.barred.includes(one)),
          showing: `as of ${state.nowMs}`,
        };
      },
    },
    () => new Date(state.nowMs),
  );
  const poll = (...holders) =>
    Promise.all(
      holders.map((holder) => crowds.showingFor(holder, 'show').catch(({ message }) => message)),
    );
  return { state, poll, crowds };
}

test('viewers who come at once are checked together, then and later', async () => {
  const { state, poll } = setUp();
  await poll('a', 'b', 'c');
  state.nowMs = RECHECK_MS - AHEAD_MS - 1;
  expect(await poll('a')).toEqual(['as of 0']);
  state.nowMs = RECHECK_MS;
  expect([...(await poll('a', 'b')), ...(await poll('c'))]).toEqual(Array(3).fill('as of 5000'));
  expect(state).toMatchObject({ alone: [], together: Array(2).fill(['a', 'b', 'c']) });
});

test('one who has lost access is refused, while the others watch on', async () => {
  const { state, poll } = setUp();
  await poll('a', 'b');
  Object.assign(state, { nowMs: RECHECK_MS, barred: ['b'] });
  expect([await poll('a', 'b'), await poll('b')]).toEqual([['as of 5000', 'Lapsed'], ['Lapsed']]);
});

test('one who has left is no longer checked', async () => {
  const { state, poll } = setUp();
  await poll('a', 'b');
  state.nowMs = 30_000;
  await poll('a');
  expect(state.together).toEqual([['a', 'b'], ['a']]);
});

test('a newcomer costs the others no check, and one just admitted costs none at all', async () => {
  const { state, poll, crowds } = setUp();
  await poll('a');
  crowds.admit('b', 'show', 'as opened');
  expect(await poll('b', 'c')).toEqual(['as opened', 'as of 0']);
  expect(state).toMatchObject({ alone: [], together: [['a'], ['c']] });
});

test('a check begins before it is due, and nobody waits for it', async () => {
  const { state, poll } = setUp();
  await poll('a', 'b');
  state.nowMs = RECHECK_MS - AHEAD_MS;
  expect(await poll('a')).toEqual(['as of 0']);
  await new Promise(setImmediate);
  state.nowMs = RECHECK_MS;
  expect([await poll('b'), state.together.length]).toEqual([['as of 4000'], 2]);
});

test('with the database away, those watching play on for a while, and are checked once it is back', async () => {
  const { state, poll } = setUp();
  await poll('a', 'b');
  const away = new Outage(STORAGE_DOWN);
  state.database = () => Promise.reject(away);
  for (state.nowMs = RECHECK_MS; state.nowMs < GRACE_MS; state.nowMs += RECHECK_MS)
    expect(await poll('a', 'b', 'new')).toEqual(['as of 0', 'as of 0', away.message]);
  expect(await poll('a')).toEqual([away.message]);
  Object.assign(state, { database: undefined, barred: ['b'] });
  expect(await poll('a', 'b')).toEqual([`as of ${GRACE_MS}`, 'Lapsed']);
});

test('a database that never answers holds up nobody who is watching', async () => {
  const { state, poll } = setUp();
  await poll('a');
  Object.assign(state, { nowMs: RECHECK_MS, database: () => new Promise(() => undefined) });
  const first = poll('a');
  state.nowMs += 1000;
  expect([await first, await poll('a')]).toEqual([['as of 0'], ['as of 0']]);
});

describe('parts for two viewers', () => {
  let nowMs, overflow, overwhelmed;
  beforeEach(() => {
    [nowMs, overwhelmed] = [0, false];
    overflow = createOverflow(
      2,
      () => new Date(nowMs),
      async (holder) => holder === 'lease-host',
      () => overwhelmed,
    );
  });
  const ask = (names, forPart = false) =>
    Promise.all(names.map((name) => overflow.mayHaveParts(`lease-${name}`, 'show', forPart)));

  test('go to the first two and the stage, and nobody’s form changes when there is room again', async () => {
    expect(await ask(['a', 'b', 'c', 'host'])).toEqual([true, true, false, true]);
    nowMs = 9000;
    await ask(['a'], true);
    nowMs = 11_000;
    expect(await ask(['c', 'b', 'd', 'e'])).toEqual([false, true, true, false]);
  });

  test('stay with a viewer to whom another process gave them', async () => {
    await ask(['a', 'b', 'c']);
    expect([await ask(['c'], true), await ask(['c'])]).toEqual([[true], [true]]);
  });

  test('are taken from all but the stage when the process is overwhelmed, and given again later', async () => {
    expect(await ask(['a', 'host'], true)).toEqual([true, true]);
    overwhelmed = true;
    expect(overflow.mayHaveParts('lease-a', 'show', true)).toBe(false);
    await Promise.resolve();
    expect(await ask(['a', 'host'], true)).toEqual([false, true]);
    [nowMs, overwhelmed] = [RELIEF_MS - 1, false];
    expect([await ask(['b']), overflow.mayHaveParts('anyone', 'show', true)]).toEqual([
      [false],
      false,
    ]);
    nowMs = RELIEF_MS;
    expect(await ask(['b', 'c'])).toEqual([false, true]);
  });

  test('count embeds, which share an address, by their requests', async () => {
    const embed = (forPart) => overflow.mayHaveParts('anyone', 'show', forPart);
    expect([embed(false), embed(true), embed(false), embed(true)]).toEqual([
      true,
      true,
      false,
      true,
    ]);
    nowMs = 1000;
    expect(embed(false)).toBe(true);
  });
});
