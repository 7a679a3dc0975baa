import { expect, test } from '@jest/globals';
import { navigationFeature } from '../../runtime/navigation';
import { startTab } from '../../testing';
import { isPublic } from '.';
import { guardsFeature, selectVerdict, verdictReached } from './sagas';

const route = (middleware, more = {}) => ({ layout: 'default', middleware, ...more });

async function enter(tab, meta, address = '/wanted?x=1') {
  const verdict = selectVerdict(tab.store.getState(), meta);
  await tab.send(verdictReached({ verdict, address }));
  return verdict;
}

test('an unknown guard throws, even behind one that refuses', () => {
  expect(() => isPublic(route(['auth', 'constructor']))).toThrow(
    'Unknown route guard "constructor"',
  );
});

test('auth waits for the session, sends a guest to log in and remembers the address', async () => {
  expect(selectVerdict({}, route(['auth']))).toBe('wait');
  const tab = await startTab([guardsFeature]);
  await enter(tab, route(['auth', 'preferences']));
  expect([tab.visited, tab.state(navigationFeature).lastAuthUrl]).toEqual([
    ['/login'],
    '/wanted?x=1',
  ]);
  expect(await enter(await startTab([guardsFeature], { user: {} }), route(['auth']))).toBe('allow');
});

test('auth with prevent lets a guest stay; without redirect it locks the page and asks', async () => {
  const tab = await startTab([guardsFeature]);
  expect(await enter(tab, route([{ name: 'auth', prevent: true }]))).toBe('allow');
  expect(tab.modal()).toBeUndefined();
  expect(await enter(tab, route([{ name: 'auth', prevent: false, redirect: false }]))).toBe(
    'locked',
  );
  expect([tab.modal().kind, tab.visited]).toEqual(['needAuth', []]);
});

test('preferences asks for interests once, and never during a purchase or playback', async () => {
  const user = { preferredCategories: [] };
  const tab = await startTab([guardsFeature], { user });
  await enter(tab, route(['preferences'], { purchaseType: 'live' }));
  await enter(tab, route(['preferences'], { playbackType: 'play' }));
  expect(tab.visited).toEqual([]);
  await enter(tab, route(['preferences']));
  await enter(tab, route(['preferences']));
  expect(tab.visited).toEqual(['/user-interests']);
  expect(
    await enter(await startTab([guardsFeature], { browser: tab.browser }), route(['preferences'])),
  ).toBe('allow');
  expect(await enter(await startTab([guardsFeature], { user: {} }), route(['preferences']))).toBe(
    'allow',
  );
});

test('interests that were skipped on another device are not asked for again', async () => {
  const user = { preferredCategories: [], interestsAsked: true };
  expect(await enter(await startTab([guardsFeature], { user }), route(['preferences']))).toBe(
    'allow',
  );
});
