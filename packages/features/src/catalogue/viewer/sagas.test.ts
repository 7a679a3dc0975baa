import { expect, test } from '@jest/globals';
import { pageLeft } from '../../runtime/navigation';
import { refusal, startTab, unreachable } from '../../testing';
import { viewerFeature } from './sagas';
import { favoriteToggled, itemsShown, reminderToggled, UNTOUCHED } from './slice';

const item = { _id: 'a', title: 'Opening night' };
const slowly = (given) => () => new Promise((resolve) => setTimeout(resolve, 100, given));
const isFavorite = (tab) => tab.state(viewerFeature).a?.favorite;

test('each item is read once a page, a hundred at a time', async () => {
  const tab = await startTab([viewerFeature], { user: {} });
  tab.server.on('GET /api/viewer', { data: {} });
  const ids = Array.from({ length: 101 }, (_, index) => `item-${index}`);
  await tab.send(itemsShown(ids));
  await tab.send(itemsShown([...ids, 'more']));
  await tab.send(pageLeft());
  await tab.send(itemsShown(['more', 'item-1']));
  expect(
    tab.server.calls('GET /api/viewer').map(({ query }) => query.ids.split(',').length),
  ).toEqual([100, 1, 1, 2]);
});

test('a favourite shows at once, and rolls back with a toast on failure', async () => {
  const tab = await startTab([viewerFeature], { user: {} });
  tab.server.on('PUT /api/favorites/a', slowly(unreachable));
  await tab.send(favoriteToggled(item));
  expect(isFavorite(tab)).toBe(true);
  await tab.advance(100);
  expect([isFavorite(tab), tab.toasts().length]).toEqual([false, 1]);
});

test('quick taps reach the server in order, and an older answer does not undo them', async () => {
  const tab = await startTab([viewerFeature], { user: {} });
  tab.server.on('GET /api/viewer', slowly({ data: { a: { ...UNTOUCHED, owned: true } } }));
  tab.server.on('PUT /api/favorites/a', slowly({}));
  tab.server.on('DELETE /api/favorites/a', slowly({}));
  await tab.send(itemsShown(['a']));
  for (let taps = 0; taps < 3; taps++) await tab.send(favoriteToggled(item));
  await tab.advance(100);
  expect(tab.state(viewerFeature).a).toMatchObject({ favorite: true, owned: true });
  for (let taps = 0; taps < 2; taps++) await tab.send(favoriteToggled(item));
  await tab.advance(200);
  const sent = tab.server.calls().filter(({ path }) => path.includes('favorites'));
  expect([sent.map(({ method }) => method), isFavorite(tab)]).toEqual([
    ['PUT', 'DELETE', 'PUT'],
    true,
  ]);
});

test.each([favoriteToggled, reminderToggled])(
  'a guest is asked to log in (%#)',
  async (toggled) => {
    const tab = await startTab([viewerFeature]);
    await tab.send(toggled(item));
    expect([tab.modal().kind, tab.server.calls(), isFavorite(tab)]).toEqual([
      'needAuth',
      [],
      undefined,
    ]);
  },
);

test('a reminder is confirmed by its two modals, and a refusal by a toast', async () => {
  const tab = await startTab([viewerFeature], { user: {} });
  tab.server.on('PUT /api/reminders/a', {});
  tab.server.on('DELETE /api/reminders/a', {});
  for (const change of ['added', 'removed']) {
    await tab.send(reminderToggled(item));
    expect(tab.modal().props).toEqual({ change, title: item.title });
    await tab.endModal('resolved');
  }
  tab.server.on('PUT /api/reminders/a', refusal(409, 409001, 'Too late.'));
  await tab.send(reminderToggled(item));
  expect([tab.toasts(), tab.state(viewerFeature).a.reminded]).toEqual([['Too late.'], false]);
});

test.each([
  ['a heart', favoriteToggled, 'success', ['/api/favorites/a']],
  ['a reminder', reminderToggled, 'success', ['/api/reminders/a']],
  ['a heart whose login was dismissed', favoriteToggled, 'skip', []],
])(
  'a guest’s wish is settled by their login, in any tab, once: %s',
  async (_, toggled, outcome, puts) => {
    const { browser, server, ...guest } = await startTab([viewerFeature]);
    await guest.send(toggled(item));
    await guest.endModal(outcome);
    for (let turn = 0; turn < 2; turn++) await startTab([viewerFeature], { browser, user: {} });
    expect(server.calls().flatMap(({ method, path }) => (method === 'PUT' ? [path] : []))).toEqual(
      puts,
    );
  },
);
