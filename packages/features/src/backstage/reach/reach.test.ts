/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { unreachable } from '../../testing';
import { openPage, testChange } from '../../testing/changes';
import { useEmbedSites, useItemSharing, useMailings } from '.';

const LETTER = { subject: 'Doors', message: 'At eight.' };
const MAILINGS = '/api/studio/shows/s/mailings';
const COMMENTS = '/api/studio/videos/v/comments';

testChange(
  'turning comments off',
  {
    hook() {
      const { comments } = useItemSharing({ _id: 'v', kind: 'video' });
      return { ...comments, working: comments.busy ? ['comments'] : [] };
    },
    reads: COMMENTS,
  },
  {
    act: ({ onChange }) => onChange(false),
    call: `PUT ${COMMENTS}`,
    body: { open: false },
    busy: 'comments',
  },
);

test('the allowed websites are saved with what the edit began from, and read again', async () => {
  const tab = await openPage({ hook: useEmbedSites, reads: '/api/embeds' });
  tab.server.on('PUT /api/admin/embeds', {});
  await tab.run(({ onEdit }) => onEdit({ origins: 'a.example' }, { origins: '' }));
  expect(tab.server.calls('PUT /api/admin/embeds')[0].body).toEqual({
    origins: 'a.example',
    startedFrom: { origins: '' },
  });
  expect(tab.server.calls('GET /api/embeds')).toHaveLength(2);
});

test('a draft outlasts a test and a lost answer, and goes once the mail is known to be sent', async () => {
  const tab = await openPage({ hook: () => useMailings('s'), reads: MAILINGS });
  await tab.run(({ composer }) => composer.draft.onChange(LETTER));
  tab.server.on(`POST ${MAILINGS}/test`, { data: { email: 'host@example.test' } });
  await tab.run(({ composer }) => composer.onTest(LETTER));
  expect(tab.toasts()).toEqual([expect.stringContaining('host@example.test')]);

  tab.server.on(`POST ${MAILINGS}`, unreachable);
  await tab.run(({ composer }) => composer.onSubmit(LETTER));
  expect(tab.now().composer).toMatchObject({
    submission: { status: 'failed' },
    draft: { values: LETTER },
  });

  tab.server.on(`POST ${MAILINGS}`, { data: { recipients: 3, repeated: true } });
  await tab.run(({ composer }) => composer.onSubmit(LETTER));
  expect(tab.now().composer).toMatchObject({
    submission: { status: 'succeeded' },
    draft: { values: null },
  });
  expect(tab.toasts().at(-1)).toBe('This was sent already, so nobody gets it again.');
});
