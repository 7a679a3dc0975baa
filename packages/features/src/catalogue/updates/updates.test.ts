import { expect, test } from '@jest/globals';
import { refusal, startTab } from '../../testing';
import { emailSubmitted, linkFollowed, updatesFeature } from './updates';

test('signing up and following a link each report their own outcome', async () => {
  const tab = await startTab([updatesFeature]);
  tab.server.on('POST /api/updates', {});
  tab.server.on('POST /api/updates/confirm', refusal(400, 400001, 'This link is incomplete.'));
  await tab.send(emailSubmitted('fan@example.test'));
  await tab.send(linkFollowed({ step: 'confirm', token: 'cut' }));
  expect(tab.server.calls().map(({ body }) => body)).toEqual([
    { email: 'fan@example.test' },
    { token: 'cut' },
  ]);
  expect(tab.state(updatesFeature)).toEqual({
    signUp: { status: 'succeeded' },
    link: { status: 'failed', message: 'This link is incomplete.' },
  });
});
