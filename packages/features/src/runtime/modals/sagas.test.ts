import { expect, test } from '@jest/globals';
import { all, call, delay, race } from 'typed-redux-saga';
import { pageAsked, pageLeft } from '../navigation';
import { panelOpened, panelsFeature } from '../panels';
import { defineFeature } from '../store';
import { startTab } from '../../testing';
import { toastShown } from '../toasts';
import { modalRequested, openModal, refuseAccess } from '.';

const running = (saga) =>
  defineFeature({
    slice: { name: 'test', reducer: () => null, getInitialState: () => null },
    saga,
  });
const note = (message) => call(openModal, { kind: 'notification', props: { message } });

test('modals are shown one at a time, and each flow gets its own outcome', async () => {
  const OUTCOMES = ['resolved', 'success', 'reject', 'skip'];
  let outcomes;
  const tab = await startTab([
    running(function* () {
      outcomes = yield* all(OUTCOMES.map(note));
    }),
  ]);
  for (const outcome of OUTCOMES) {
    expect(tab.modal().props.message).toBe(outcome);
    await tab.endModal(outcome);
  }
  expect([outcomes, tab.modal()]).toEqual([OUTCOMES, undefined]);
});

test('a modal closes when its flow is cancelled', async () => {
  const tab = await startTab([running(() => race([note('Wait'), delay(100)]))]);
  await tab.advance(99);
  expect(tab.modal()).toBeDefined();
  await tab.advance(1);
  expect(tab.modal()).toBeUndefined();
});

test('closing "inaccessible" goes home; leaving the page closes it and the panels without', async () => {
  const closed = await startTab([running(() => refuseAccess('video'))]);
  await closed.endModal('skip');
  expect(closed.visited).toEqual(['/']);

  const left = await startTab([panelsFeature, running(() => refuseAccess('video'))]);
  await left.send(panelOpened('more'));
  await left.send(pageLeft());
  expect([left.visited, left.modal(), left.state(panelsFeature)]).toEqual([[], undefined, null]);
});

test('a toast shows once, for 4 seconds', async () => {
  const tab = await startTab([]);
  await tab.send(toastShown('error', 'Failed'));
  await tab.send(toastShown('error', 'Failed'));
  await tab.advance(3999);
  expect(tab.toasts()).toEqual(['Failed']);
  await tab.advance(1);
  expect(tab.toasts()).toEqual([]);
});

test('a modal that is asked for while the next page loads is still there when it arrives', async () => {
  const tab = await startTab([]);
  await tab.send(modalRequested({ kind: 'signOut' }));
  await tab.send(pageAsked());
  await tab.send(modalRequested({ kind: 'needAuth' }));
  await tab.send(pageLeft());
  expect(tab.modal().kind).toBe('needAuth');
  await tab.send(pageLeft());
  expect(tab.modal()).toBeUndefined();
});
