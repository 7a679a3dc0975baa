import { expect, test } from '@jest/globals';
import { startTab, testUser, unreachable } from '../../testing';
import { cancellationAsked, cancellationConfirmed, subscriptionFeature } from './sagas';

const CANCEL = 'DELETE /subscription/cancel';
const ENDS = '2026-07-15T18:00:00.000Z';

async function ask(
  user = { subscriptionTypeId: 'onyx', subscriptionPeriod: 'Month' },
  meanwhile = {},
) {
  const tab = await startTab([subscriptionFeature], { user });
  tab.server.on('GET /api/user/me', { data: testUser({ ...user, ...meanwhile }) });
  await tab.send(cancellationAsked());
  return { ...tab, step: () => tab.state(subscriptionFeature) };
}

test('cancelling asks, waits, then clears the type and keeps the period and the end date', async () => {
  const tab = await ask();
  tab.server.on(
    CANCEL,
    () => new Promise((resolve) => setTimeout(resolve, 500, { access_ends: ENDS })),
  );
  expect([tab.modal().kind, tab.step()]).toEqual(['cancelSubscription', 'confirm']);
  await tab.send(cancellationConfirmed());
  await tab.send(cancellationConfirmed());
  expect(tab.step()).toBe('canceling');
  await tab.advance(500);
  expect([tab.step(), tab.server.calls(CANCEL).length]).toEqual(['canceled', 1]);
  expect(tab.user()).toMatchObject({
    subscriptionTypeId: null,
    subscriptionPeriod: 'Month',
    subscriptionCanceled: true,
    subscriptionDateEnd: ENDS,
  });
});

test('a failure is shown, keeps the plan, and can be tried again', async () => {
  const tab = await ask();
  tab.server.on(CANCEL, unreachable);
  await tab.send(cancellationConfirmed());
  expect([tab.step(), tab.toasts().length, tab.user().subscriptionTypeId]).toEqual([
    'confirm',
    1,
    'onyx',
  ]);
  tab.server.on(CANCEL, { access_ends: ENDS });
  await tab.send(cancellationConfirmed());
  expect(tab.step()).toBe('canceled');
});

test('keeping the plan, or having none, calls nothing', async () => {
  const kept = await ask();
  await kept.endModal('reject');
  await kept.send(cancellationConfirmed());
  const none = await ask({ subscriptionTypeId: null });
  await none.send(cancellationConfirmed());
  expect([none.step(), none.server.calls(CANCEL), kept.server.calls(CANCEL)]).toEqual([
    'none',
    [],
    [],
  ]);
});

test('the question names the end date as it is now', async () => {
  const tab = await ask(undefined, { subscriptionDateEnd: ENDS });
  expect([tab.step(), tab.user().subscriptionDateEnd]).toEqual(['confirm', ENDS]);
});
