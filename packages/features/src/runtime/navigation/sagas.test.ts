import { expect, test } from '@jest/globals';
import { defineFeature } from '../store';
import { createFakeArea, startTab } from '../../testing';
import { navigate, navigated, navigationFeature } from '.';
import { chunkFailed, notFoundLeft, notFoundShown } from './slice';

const running = (saga) =>
  defineFeature({
    slice: { name: 'test', reducer: () => null, getInitialState: () => null },
    saga,
  });

test.each([
  '//host.test',
  '/\\host.test',
  'javascript:alert(1)',
  'https://host.test/',
  '/\t/host.test',
])('navigation to %j is refused, and leads home', async (address) =>
  expect((await startTab([running(() => navigate(address))])).visited).toEqual(['/']),
);

test('the last page is remembered across a reload, but never login, sign-up or a transient page', async () => {
  const tab = await startTab([]);
  for (const address of ['/loginson?tab=bio', '/login', '/LOGIN/a/b', '/signup?x=1']) {
    await tab.send(navigated({ address, remembered: true }));
  }
  await tab.send(navigated({ address: '/forgot-password', remembered: false }));
  const reloaded = await startTab([], { tabArea: tab.tabArea });
  expect(reloaded.state(navigationFeature).lastAuthUrl).toBe('/loginson?tab=bio');
});

test('the 404 page goes home after 3 seconds, unless it is left', async () => {
  const tab = await startTab([]);
  await tab.send(notFoundShown());
  await tab.advance(2000);
  await tab.send(notFoundLeft());
  await tab.send(notFoundShown());
  await tab.advance(2999);
  expect(tab.visited).toEqual([]);
  await tab.advance(1);
  expect(tab.visited).toEqual(['/']);
});

test('a stale chunk reloads once in 10 seconds', async () => {
  const tab = await startTab([], { address: '/stars' });
  await tab.send(chunkFailed());
  expect(tab.loaded).toEqual(['/stars']);
  const reloaded = await startTab([], { browser: tab.browser, tabArea: tab.tabArea });
  await reloaded.advance(9999);
  await reloaded.send(chunkFailed());
  expect(reloaded.loaded).toEqual([]);
  await reloaded.advance(1);
  await reloaded.send(chunkFailed());
  expect(reloaded.loaded).toEqual(['/']);
});

test('with blocked storage a stale chunk does not reload, since that could loop', async () => {
  const tab = await startTab([], {
    tabArea: { ...createFakeArea(), setItem: () => JSON.parse('') },
  });
  await tab.send(chunkFailed());
  expect(tab.loaded).toEqual([]);
});

test('a saga that throws is reported and started again', async () => {
  let starts = 0;
  const bugs = [];
  const flaky = running(function* () {
    if (++starts === 1) throw new Error('A bug');
    yield* navigate('/stars');
  });
  const tab = await startTab([flaky], { services: { reportBug: (bug) => bugs.push(bug.message) } });
  await tab.advance(1000);
  expect([bugs, tab.visited]).toEqual([['A bug'], ['/stars']]);
});
