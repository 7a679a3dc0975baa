import { expect, test } from '@jest/globals';
import { createPageCache } from './cache';

function setUp() {
  const clock = { nowMs: 0 };
  let renders = 0;
  const render = async (path) => ({
    status: 200,
    html: `render ${++renders}`,
    shared: path !== '/private',
  });
  const cache = createPageCache(render, () => new Date(clock.nowMs));
  return { clock, cache, read: async (path = '/') => String((await cache.get(path)).plain) };
}

test('visitors share one rendering for ten seconds', async () => {
  const { clock, read } = setUp();
  expect(await Promise.all([read(), read()])).toEqual(['render 1', 'render 1']);
  clock.nowMs = 9999;
  expect(await read()).toBe('render 1');
  clock.nowMs = 10_000;
  expect(await read()).toBe('render 2');
});

test('a private page is never kept', async () => {
  const { read } = setUp();
  expect([await read('/private'), await read('/private')]).toEqual(['render 1', 'render 2']);
});

test('a change drops what is kept, and what was being rendered', async () => {
  const { clock, cache, read } = setUp();
  const during = read();
  cache.clear();
  await during;
  clock.nowMs = 1000;
  expect([await read(), await read()]).toEqual(['render 2', 'render 2']);
});

test('links that differ only in a tracker share one rendering', async () => {
  const rendered = [];
  const render = async (path) => (rendered.push(path), { status: 200, html: path, shared: true });
  const pages = createPageCache(render, () => new Date(0));
  for (const query of [
    '?fbclid=1',
    '?utm_source=a&gclid=2',
    '',
    '?fbclid=3&sort=title',
    '?sort=title',
  ])
    await pages.get(`/discover${query}`);
  expect(rendered).toEqual(['/discover', '/discover?sort=title']);
});
