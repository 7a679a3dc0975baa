import { expect, test } from '@jest/globals';
import { navigated } from '../../runtime/navigation';
import { startTab, unreachable } from '../../testing';
import { itemViewed, viewsFeature } from './sagas';

const SEND = 'POST /api/content/views';
const visit = navigated({ address: '/', remembered: true });

async function withViews(count, options = { user: {} }) {
  const tab = await startTab([viewsFeature], options);
  tab.server.on(SEND, {});
  for (let index = 0; index < count; index++) await tab.send(itemViewed(`item-${index}`));
  return tab;
}

test('10 views wait; 11 go after the next navigation, and are cleared', async () => {
  const tab = await withViews(10);
  await tab.send(visit);
  await tab.send(itemViewed('item-10'));
  expect(tab.server.calls(SEND)).toEqual([]);
  await tab.send(visit);
  const [{ body, headers }] = tab.server.calls(SEND);
  expect([body.views.length, headers['x-auth-token'], tab.state(viewsFeature)]).toEqual([
    11,
    'token-1',
    [],
  ]);
});

test('hiding the page sends whatever is queued, with keepalive', async () => {
  const tab = await withViews(1);
  await tab.hidePage();
  await tab.hidePage();
  expect(tab.server.calls(SEND).map(({ keepalive }) => keepalive)).toEqual([true]);
});

test('a guest sends nothing', async () => {
  const tab = await withViews(11, {});
  await tab.send(visit);
  await tab.hidePage();
  expect(tab.server.calls(SEND)).toEqual([]);
});

test('a failed send is silent, and the same views go again', async () => {
  const tab = await withViews(11);
  tab.server.on(SEND, unreachable);
  await tab.send(visit);
  tab.server.on(SEND, () => void tab.store.dispatch(itemViewed('meanwhile')));
  await tab.send(visit);
  const [failed, repeated] = tab.server.calls(SEND);
  expect(repeated.body).toEqual(failed.body);
  expect([tab.toasts(), tab.state(viewsFeature).map(({ itemId }) => itemId)]).toEqual([
    [],
    ['meanwhile'],
  ]);
});
