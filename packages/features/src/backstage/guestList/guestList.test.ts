/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { unreachable } from '../../testing';
import { openPage, testChange } from '../../testing/changes';
import { useGuestList } from '.';

const GUESTS = '/api/studio/shows/s/guests';
const page = { hook: () => useGuestList('s'), reads: GUESTS };
const guests = [{ name: 'Ada', email: 'ada@example.test' }];

testChange('revoking', page, {
  act: ({ onRevoke }) => onRevoke('g'),
  call: `DELETE ${GUESTS}/g`,
  busy: 'g',
  says: 'The invitation is revoked.',
});

test('a list is shown before anyone is invited, and stays until they are', async () => {
  const tab = await openPage(page);
  tab.server.on(`POST ${GUESTS}/read`, {
    data: { guests, listed: 0, skipped: [], skippedCount: 0 },
  });
  await tab.run(({ adding }) => adding.onRead('Ada, ada@example.test'));
  expect(tab.now().adding).toMatchObject({ reading: { guests }, reader: { status: 'idle' } });
  expect(tab.server.calls(`POST ${GUESTS}`)).toEqual([]);

  tab.server.on(`POST ${GUESTS}`, unreachable);
  await tab.run(({ adding }) => adding.onInvite());
  expect(tab.now().adding).toMatchObject({ reading: { guests }, sender: { status: 'failed' } });

  tab.server.on(`POST ${GUESTS}`, { data: { invited: 0 } });
  await tab.run(({ adding }) => adding.onInvite());
  expect(tab.server.calls(`POST ${GUESTS}`).at(-1).body).toEqual({ guests });
  expect(tab.now().adding).toMatchObject({ reading: null, reader: { status: 'succeeded' } });
  expect(tab.toasts()).toEqual(['1 guest is invited.']);
});
