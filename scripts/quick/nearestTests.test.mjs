import { expect, test } from '@jest/globals';
import { isTest, nearestTests } from './nearestTests.mjs';

const server = (file) => `apps/server/src/${file}.ts`;
const SITE = ['testing/site'];
const IMPORTS = {
  'app/modules': ['likes/routes', 'orders/place', 'chat/room'],
  'testing/site': ['app/modules'],
  'app/access.test': SITE,
  'likes/routes': [],
  'stock/count': [],
  'orders/place': ['stock/count'],
  'orders/orders.test': SITE,
  'orders/kill.test': SITE,
  'chat/room': [],
  'chat/chat.test': SITE,
  'big/a.test': SITE,
  'big/b.test': SITE,
  'big/c.test': SITE,
  'big/d.test': ['big/part'],
  'big/part': [],
};
const TEXTS = {
  [server('likes/routes')]: "url: '/api/items/:id/likes'",
  [server('chat/chat.test')]: 'call(`/api/items/${show.id}/likes`)',
};
const imports = new Map(
  Object.entries(IMPORTS).map(([file, list]) => [server(file), list.map(server)]),
);
const project = {
  imports,
  tests: [...imports.keys()].filter(isTest),
  read: (file) => TEXTS[file] ?? '',
};

test.each([
  [
    'a module’s own tests, and none that only load the whole site',
    'orders/place',
    ['orders/orders.test'],
  ],
  ['the tests of its importers, for a module that has none', 'stock/count', ['orders/orders.test']],
  ['the tests that name its calls', 'likes/routes', ['chat/chat.test']],
  [
    'a few of many, first the one that imports the file',
    'big/part',
    ['big/d.test', 'big/a.test', 'big/b.test'],
  ],
  ['a changed test, even a slow one', 'orders/kill.test', ['orders/kill.test']],
  ['the folder’s tests, for a deleted file', 'chat/gone', ['chat/chat.test']],
  ['nothing for a deleted test', 'chat/gone.test', []],
])('it picks %s', (_what, changed, expected) => {
  expect(nearestTests([server(changed)], project)).toEqual(expected.map(server));
});
