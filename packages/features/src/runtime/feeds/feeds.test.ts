import { expect, test } from '@jest/globals';
import { startTab, unreachable } from '../../testing';
import { joinPages } from './hooks';
import { pagesAsked, resourcesChanged, resourcesFeature } from '../resources/resources';

const address = '/list?sort=title&page=';
const page = (total, ...ids) => ({ total, data: ids.map((_id) => ({ _id })) });

test('a page is asked for once at a time, kept through a failure, and read again on refresh', async () => {
  const tab = await startTab([resourcesFeature]);
  tab.server.on('GET /list', ({ query }) => page(9, query.page));
  await tab.send(pagesAsked({ address }));
  await Promise.all([
    tab.send(pagesAsked({ address, page: 2 })),
    tab.send(pagesAsked({ address, page: 2 })),
  ]);
  tab.server.on('GET /list', unreachable);
  await tab.send(pagesAsked({ address, page: 3 }));
  await tab.send(pagesAsked({ address }));
  await tab.send(resourcesChanged('/list'));
  expect(tab.server.calls().map(({ query }) => query.page)).toEqual(['1', '2', '3', '1', '2']);
  expect(tab.state(resourcesFeature)[address]).toEqual({
    users: 0,
    reading: 'failed',
    loadable: { status: 'ready', data: { 1: page(9, '1'), 2: page(9, '2') } },
  });
});

test('an item on two pages shows once, and an empty page ends the list', () => {
  expect(joinPages([page(4, 'a', 'b'), page(5, 'b', 'c')])).toEqual({
    items: page(0, 'a', 'b', 'c').data,
    total: 5,
  });
  expect(joinPages([page(3, 'a', 'b'), page(3)]).total).toBe(2);
});
