import { expect, test } from '@jest/globals';
import { formsFeature } from '../../runtime/forms';
import { resourcesFeature } from '../../runtime/resources';
import { resourceShown } from '../../runtime/resources/resources';
import { refusal, startTab, unreachable } from '../../testing';
import { workingFeature } from '../changes';
import { actAsked, actsFeature } from './acts';
import { FOLLOW_EVERY_MS, followingBegan, followingEnded, followingFeature } from './following';

const LIST = '/api/admin/orders';
const call = { method: 'POST', url: '/api/admin/act' } as const;

async function open(respond) {
  const tab = await startTab([actsFeature, resourcesFeature, followingFeature], { user: {} });
  tab.server.on('POST /api/admin/act', respond);
  tab.server.on(`GET ${LIST}`, () => tab.server.calls(`GET ${LIST}`).length);
  await tab.send(resourceShown(LIST));
  return tab;
}
const timesRead = (tab) => tab.state(resourcesFeature)[LIST].loadable.data;

test('a double press acts once; then it is announced and what is shown is read again', async () => {
  const tab = await open({});
  const refund = actAsked({ name: 'order-1', call, done: 'Refunded.' });
  tab.store.dispatch(refund);
  expect(tab.state(workingFeature)).toEqual(['order-1']);
  await tab.send(refund);
  expect([
    tab.server.calls('POST /api/admin/act').length,
    tab.toasts(),
    timesRead(tab),
    tab.state(workingFeature),
  ]).toEqual([1, ['Refunded.'], 2, []]);
});

test('a refusal goes to its form, or without one to a toast', async () => {
  const tab = await open(refusal(409, 409001, 'Taken.'));
  await tab.send(actAsked({ name: 'item', call, hasForm: true, goTo: '/next' }));
  expect([tab.state(formsFeature).item, tab.toasts(), tab.visited]).toEqual([
    { status: 'failed', message: 'Taken.' },
    [],
    [],
  ]);
  await tab.send(actAsked({ name: 'row', call }));
  expect([tab.toasts(), tab.state(workingFeature)]).toEqual([['Taken.'], []]);
});

test('a new draft opens, unless its page was left meanwhile', async () => {
  const tab = await open({ data: { _id: 'new' } });
  const create = actAsked({ name: 'draft', call, goTo: '/admin/edit/:id' });
  await tab.send(create);
  tab.store.dispatch(create);
  tab.services.navigation.go('/elsewhere');
  await tab.advance(0);
  expect(tab.visited).toEqual(['/admin/edit/new', '/elsewhere']);
});

test('following outlasts a failure, and stops when told', async () => {
  const tab = await open({});
  const answers = [unreachable, 'ready'];
  tab.server.on(`GET ${LIST}`, () => answers.shift() ?? 'too often');
  await tab.send(followingBegan(LIST));
  await tab.advance(FOLLOW_EVERY_MS * 2);
  await tab.send(followingEnded(LIST));
  await tab.advance(FOLLOW_EVERY_MS * 2);
  expect(timesRead(tab)).toBe('ready');
});

test('an act that reloads leaves the rest to the new page', async () => {
  const tab = await open({});
  await tab.send(actAsked({ name: 'logo', call, done: 'Saved.', reloads: true }));
  expect([tab.loaded, tab.toasts(), timesRead(tab)]).toEqual([['/'], [], 1]);
  const saidAfterReload = async () =>
    (
      await startTab([actsFeature], { user: {}, browser: tab.browser, tabArea: tab.tabArea })
    ).toasts();
  expect([await saidAfterReload(), await saidAfterReload()]).toEqual([['Saved.'], []]);
});
