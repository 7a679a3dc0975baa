import { expect, test } from '@jest/globals';
import { CallFailed } from '../../runtime/http';
import { refusal, startTab, testUser, unreachable } from '../../testing';
import { RETRY_DELAYS_MS, uploadsFeature } from './sagas';
import { filesChosen, uploadCancelled, uploadPaused, uploadResumed } from './slice';

const URL = '/api/uploads/abc';
const file = new File(['0123456789'], 'first_take.mp4', { lastModified: 1 });

async function begin(options = {}) {
  const attempts = [];
  const uploader = (attempt, report) => {
    const made = { ...attempt, report, stopped: false };
    attempts.push(made);
    return () => (made.stopped = true);
  };
  const tab = await startTab([uploadsFeature], { user: {}, services: { uploader }, ...options });
  tab.server.on('POST /api/videos', { data: { _id: 'abc' } });
  await tab.send(filesChosen({ files: [file], projection: '360' }));
  const report = (event) => (attempts.at(-1).report(event), tab.advance(0));
  return {
    tab,
    attempts,
    report,
    shown: () => tab.state(uploadsFeature)[0],
    fail: (status, body?) => report({ kind: 'failed', error: new CallFailed(status, body) }),
  };
}

async function halfway() {
  const upload = await begin();
  await upload.report({ kind: 'created', url: URL });
  await upload.report({ kind: 'progress', sentBytes: 5 });
  return upload;
}

test('a file shows its progress and becomes one draft, though the first answer is lost', async () => {
  const { tab, attempts, report, shown } = await halfway();
  expect(shown()).toMatchObject({ status: 'sending', sentBytes: 5, sizeBytes: 10 });
  const answers = [unreachable, {}];
  tab.server.on('POST /api/videos', () => answers.shift());
  await report({ kind: 'done' });
  await tab.advance(1);
  expect(tab.server.calls('POST /api/videos')[1].body).toEqual({
    uploadId: 'abc',
    title: 'first take',
    projection: '360',
  });
  expect([shown(), attempts.length, tab.toasts()]).toEqual([
    undefined,
    1,
    ['first_take.mp4 is uploaded, as a draft.'],
  ]);
});

test('an expired token is renewed, and the same upload goes on', async () => {
  const { tab, attempts, fail } = await halfway();
  const expired = refusal(401, 401004, 'Expired', { details: { canBeRefreshed: true } });
  tab.server.on('GET /api/user/me', ({ headers }) =>
    headers.authorization === 'Bearer token-1' ? expired : { data: testUser() },
  );
  tab.server.on('POST /api/auth/refresh', { accessToken: 'token-2', remember: true });
  await fail(401);
  await tab.advance(10);
  expect([attempts[1].url, attempts[1].headers()]).toEqual([
    URL,
    { 'Accept-Language': 'en', Authorization: 'Bearer token-2' },
  ]);
});

test('a lost network is waited for, and after a long while the user is asked to resume', async () => {
  const { tab, attempts, fail, shown } = await halfway();
  for (const waitMs of RETRY_DELAYS_MS) {
    await fail(0);
    expect(shown().status).toBe('reconnecting');
    await tab.advance(waitMs + 1);
  }
  await fail(0);
  expect(shown()).toMatchObject({
    status: 'failed',
    failure: expect.stringMatching(/cannot be reached/),
    sentBytes: 5,
  });
  await tab.send(uploadResumed(shown().id));
  expect(attempts.at(-1)).toMatchObject({ url: URL, stopped: false });
});

test('after a reload the same file resumes, or starts over if its upload has lapsed', async () => {
  const { tab, attempts, fail } = await begin({ browser: (await halfway()).tab.browser });
  await fail(404);
  await tab.advance(1);
  expect(attempts.map(({ url }) => url)).toEqual([URL, undefined]);
});

test('a refusal is shown and not tried again', async () => {
  const { tab, attempts, fail, shown } = await begin();
  await fail(413, { error: 'The file is over the limit.' });
  await tab.advance(60_000);
  expect([shown().failure, attempts.length]).toEqual(['The file is over the limit.', 1]);
});

test('pausing stops the sending, and cancelling removes the upload from the server', async () => {
  const { tab, attempts, shown } = await halfway();
  await tab.send(uploadPaused(shown().id));
  expect([shown().status, attempts[0].stopped]).toEqual(['paused', true]);
  await tab.send(uploadCancelled(shown().id));
  expect([shown(), tab.server.calls(`DELETE ${URL}`).length]).toEqual([undefined, 1]);
});
