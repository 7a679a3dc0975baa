import { expect, test } from '@jest/globals';
import { startTab, unreachable } from '../../testing';
import { reportAsked, reportsFeature, reportSubmitted } from './reports';

const target = { subject: 'comment', id: 'comment-1' } as const;

test('a guest is asked to log in', async () => {
  const tab = await startTab([reportsFeature]);
  await tab.send(reportAsked(target));
  expect(tab.modal().kind).toBe('needAuth');
});

test('the dialog stays through a failure, and closes once the report is sent', async () => {
  const tab = await startTab([reportsFeature], { user: {} });
  const answers = [unreachable, {}];
  tab.server.on('POST /api/reports', () => answers.shift());
  await tab.send(reportAsked(target));
  await tab.send(reportSubmitted({ reason: 'spam', note: '' }));
  expect([tab.modal().kind, tab.state(reportsFeature).status]).toEqual(['report', 'failed']);
  await tab.send(reportSubmitted({ reason: 'spam', note: '' }));
  expect(tab.server.calls('POST /api/reports')[1].body).toEqual({
    ...target,
    reason: 'spam',
    note: '',
  });
  expect([tab.modal(), tab.toasts().length]).toEqual([undefined, 1]);
});
