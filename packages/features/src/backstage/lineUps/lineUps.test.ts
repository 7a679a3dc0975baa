/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { useArtists, useInvitation, useLineUp, usePlanPool } from '.';
import { openPage, testChange } from '../../testing/changes';
import { refusal } from '../../testing/fakeServer';

const lineUp = { hook: () => useLineUp('7'), reads: '/api/studio/line-ups/7' };
const artists = { hook: () => useArtists(), reads: '/api/admin/artists' };
const pool = { hook: () => usePlanPool(), reads: '/api/admin/pool' };
const invitation = {
  hook: () => useInvitation(),
  reads: '/api/studio/invitation',
  answer: { data: { state: 'open', terms: null } },
};

const typed = (parts) => ({ places: [{ starId: 's', parts }], shared: false });
const invited = { email: 'kit@example.test', starId: '', title: 'Kit', plan: '', note: '' };

testChange('changing a line-up', lineUp, {
  act: ({ save }) => save.onEdit(typed('٦٠'), typed('1')),
  call: 'PUT /api/studio/line-ups/7',
  body: { ...typed(60), startedFrom: typed(1) },
  form: 'save',
  says: 'Saved.',
});
testChange('going back to the usual percentage', artists, {
  act: ({ percent }) => percent.onEdit({ id: '3', percent: '' }, { percent: '0' }),
  call: 'PUT /api/admin/artists/3/percent',
  body: { percent: null, startedFrom: { percent: 0 } },
  form: 'percent',
  says: 'Saved.',
});
testChange('sharing plan income', pool, {
  act: ({ save }) => save.onEdit({ percent: '40' }, { percent: '0' }),
  call: 'PUT /api/admin/pool',
  body: { percent: 40, startedFrom: { percent: 0 } },
  form: 'save',
  says: 'Saved.',
});
testChange('inviting an artist', artists, {
  act: ({ invite }) => invite.onSubmit(invited),
  call: 'POST /api/admin/artists/invitations',
  body: invited,
  form: 'invite',
  says: 'The invitation is on its way.',
});
testChange('sending an invitation again', artists, {
  act: ({ onResend }) => onResend('3'),
  call: 'POST /api/admin/artists/3/invitation',
  busy: '3',
  says: 'The invitation is on its way.',
});
testChange('revoking an invitation', artists, {
  act: ({ onRevoke }) => onRevoke('3'),
  call: 'DELETE /api/admin/artists/3/invitation',
  busy: 'revoke:3',
});
testChange('accepting an invitation', invitation, {
  act: ({ accept }) => accept.onSubmit({ rights: true }),
  call: 'POST /api/studio/invitation',
  body: { rights: true },
  form: 'accept',
  says: 'Welcome. This is your studio.',
  goesTo: '/studio',
});

test('a line-up that was changed meanwhile comes back as the form would hold it', async () => {
  const tab = await openPage(lineUp);
  const details = { fields: { places: 'Changed.' }, current: { places: typed(3).places } };
  tab.server.on('PUT /api/studio/line-ups/7', refusal(409, 409001, 'Changed.', { details }));
  await tab.run(({ save }) => save.onEdit(typed('2'), typed('1')));
  expect(tab.now().save.submission.current).toEqual({ places: typed('3').places });
});
