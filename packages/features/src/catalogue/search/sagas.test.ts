import { expect, test } from '@jest/globals';
import { createFakeBrowser, startTab, unreachable } from '../../testing';
import { queryTyped, recentCleared, resultChosen, searchFeature, TYPING_PAUSE_MS } from './sagas';

const SEARCH = 'GET /api/search';

test('it suggests the 16 newest videos', async () => {
  const browser = createFakeBrowser();
  browser.server.on('GET /api/search/recent', { data: [{ _id: 'new' }] });
  const tab = await startTab([searchFeature], { browser });
  expect(tab.server.calls()[0].query).toEqual({ contentType: 'Video', limit: '16' });
  expect(tab.state(searchFeature).suggestions).toEqual([{ _id: 'new' }]);
});

test('it searches when typing pauses, and a slow answer never replaces a later one', async () => {
  const tab = await startTab([searchFeature]);
  tab.server.on(
    SEARCH,
    ({ query: { q } }) =>
      new Promise((resolve) => setTimeout(resolve, q === 'ja' ? 5000 : 1, { data: [q] })),
  );
  for (const [typed, pauseMs] of [
    ['j', TYPING_PAUSE_MS - 1],
    ['ja', TYPING_PAUSE_MS],
    [' jazz ', 9000],
  ]) {
    await tab.send(queryTyped(typed));
    await tab.advance(pauseMs);
  }
  expect(tab.server.calls(SEARCH).map(({ query }) => query.q)).toEqual(['ja', 'jazz']);
  expect(tab.state(searchFeature).results).toEqual({ status: 'ready', data: ['jazz'] });
});

test('the matches of one query are never given as those of the next', async () => {
  const tab = await startTab([searchFeature]);
  tab.server.on(SEARCH, { data: ['jazz'] });
  await tab.send(queryTyped('jazz'));
  await tab.advance(TYPING_PAUSE_MS);
  await tab.send(queryTyped('folk'));
  expect(tab.state(searchFeature).results).toEqual({ status: 'loading' });
});

test('a failure is shown', async () => {
  const tab = await startTab([searchFeature]);
  tab.server.on(SEARCH, unreachable);
  await tab.send(queryTyped('jazz'));
  await tab.advance(TYPING_PAUSE_MS);
  expect(tab.state(searchFeature).results.status).toBe('failed');
});

test('five searches are kept for the tab, newest first, each once', async () => {
  const tab = await startTab([searchFeature]);
  for (const typed of ['a', 'b', 'c', 'd', 'e', 'f', 'D', ' ']) {
    await tab.send(queryTyped(typed));
    await tab.send(resultChosen({ kind: 'video', _id: '7' }));
  }
  expect(tab.visited.at(-1)).toBe('/video/7');
  const reloaded = await startTab([searchFeature], { tabArea: tab.tabArea });
  expect(reloaded.state(searchFeature).recentSearches).toEqual(['D', 'f', 'e', 'c', 'b']);
  await reloaded.send(recentCleared());
  expect(tab.tabArea.getItem('houselights.recentSearches')).toBe('[]');
});
