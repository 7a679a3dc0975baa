import { expect, test } from '@jest/globals';
import { createCrowds, RECHECK_MS } from './crowds';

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
  state.nowMs = RECHECK_MS - 1;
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
