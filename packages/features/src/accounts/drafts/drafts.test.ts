import { expect, test } from '@jest/globals';
import { startTab } from '../../testing';
import { signOutConfirmed } from '../session';
import { draftChanged, draftDropped, draftsFeature, draftWanted } from './drafts';

const values = { message: 'Bravo' };

async function typed(user) {
  const tab = await startTab([draftsFeature], { user });
  await tab.send(draftChanged({ name: 'gift', values }));
  return tab;
}

async function foundBy(id, { browser }) {
  const tab = await startTab([draftsFeature], { user: { id }, browser });
  await tab.send(draftWanted('gift'));
  return tab.state(draftsFeature).gift;
}

test('a guest’s draft is there after the login, and a user’s is theirs alone', async () => {
  expect(await foundBy('a', await typed(undefined))).toEqual(values);
  const own = await typed({ id: 'a' });
  expect(await foundBy('a', own)).toEqual(values);
  own.browser.localArea.removeItem('houselights.user');
  expect(await foundBy('b', own)).toBeNull();
});

test.each([
  ['once it is sent', (tab) => tab.send(draftDropped('gift'))],
  ['on logging out', (tab) => tab.send(signOutConfirmed({}))],
  ['after a week', (tab) => tab.advance(7 * 24 * 3_600_000)],
])('it is gone %s', async (_, end) => {
  const tab = await typed({ id: 'a' });
  await end(tab);
  expect(await foundBy('a', tab)).toBeNull();
});
