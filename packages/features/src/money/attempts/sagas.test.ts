import { expect, test } from '@jest/globals';
import { createSlice } from '@reduxjs/toolkit';
import { call, race, take, takeEvery } from 'typed-redux-saga';
import { codeSubmitted } from '../../accounts/twoFactor';
import { defineFeature, submit } from '../../runtime/store';
import { answer, refusal, startTab, unreachable } from '../../testing';
import { attemptsFeature, moveMoney } from './sagas';

const [GIVE, SETTLE] = ['POST /api/gifts', 'POST /api/attempts/settle'];
const DATABASE_DOWN = refusal(503, 503001, 'The database does not answer. Try again shortly.');
const outcome = (made) => ({ data: { made } });
const inTurn =
  (...answers) =>
  () =>
    answers.length > 1 ? answers.shift() : answers[0];

const slice = createSlice({
  name: 'gift',
  initialState: { status: 'idle' },
  reducers: { moved: (_, { payload }) => payload },
});
const giftFeature = defineFeature({
  slice,
  needs: [attemptsFeature],
  *saga() {
    yield* takeEvery('give', function* () {
      const give = () => moveMoney('Your gift', { method: 'POST', url: '/api/gifts' });
      yield* race([call(submit, slice.actions.moved, give), take('leave')]);
    });
  },
});

async function open(answers, options = {}) {
  options.browser?.server.on(SETTLE, answers[SETTLE]);
  const tab = await startTab([giftFeature], { user: {}, ...options });
  for (const [name, given] of Object.entries(answers)) tab.server.on(name, given);
  return {
    ...tab,
    give: () => tab.send({ type: 'give' }),
    form: () => tab.state(giftFeature),
    keys: () => tab.server.calls(GIVE).map(({ headers }) => headers['idempotency-key']),
  };
}

test.each([
  ['no answer', unreachable],
  ['a database that went away', DATABASE_DOWN],
  ['a proxy’s 504', answer(504)],
])('after %s it waits, and then says that it was made', async (_, lost) => {
  const tab = await open({
    [GIVE]: inTurn(lost, 'Thanks'),
    [SETTLE]: inTurn(lost, lost, outcome(true)),
  });
  await tab.give();
  await tab.advance(5000);
  expect([tab.form().status, tab.toasts()]).toEqual([
    'busy',
    [expect.stringMatching('may have gone through')],
  ]);
  await tab.advance(1000);
  expect(tab.form()).toEqual({ status: 'succeeded', message: 'Thanks' });
  const [key] = tab.keys();
  expect([tab.keys(), tab.server.calls(SETTLE)[0].body]).toEqual([[key, key], { key }]);

  await tab.give();
  expect(tab.keys()[2]).not.toBe(key);
});

test('one that was not made says so, and the next has a new key', async () => {
  const tab = await open({ [GIVE]: inTurn(unreachable, 'Thanks'), [SETTLE]: outcome(false) });
  await tab.give();
  expect(tab.form().message).toBe(
    'Your gift did not go through, and no money has moved. Try again.',
  );
  await tab.give();
  expect([tab.form().status, new Set(tab.keys()).size]).toEqual(['succeeded', 2]);
});

test('a refusal with a reason leaves no doubt', async () => {
  const stale = refusal(503, 503001, 'Stale.', { details: { reason: 'stalePrice' } });
  const tab = await open({ [GIVE]: stale });
  await tab.give();
  expect([tab.form().message, tab.server.calls(SETTLE)]).toEqual(['Stale.', []]);
});

test.each([
  [true, { status: 'succeeded' }],
  [false, { message: expect.stringMatching('no money has moved') }],
])('an answer lost after the code asks for no other code (made: %s)', async (made, form) => {
  const twoFADetails = { provider: 'EMAIL', reqId: 'r1', purpose: 'Give $5' };
  const tab = await open({
    [GIVE]: inTurn(refusal(401, 401001, 'Code', { twoFADetails }), unreachable, 'Thanks'),
    [SETTLE]: outcome(made),
  });
  await tab.give();
  expect(tab.modal().props.purpose).toBe('Give $5');
  await tab.send(codeSubmitted('123456'));
  expect([tab.form(), tab.modal()]).toMatchObject([form, undefined]);
});

test('what a closed tab left in doubt is told on the next visit, once', async () => {
  const tab = await open({ [GIVE]: () => new Promise(() => undefined) });
  await tab.give();
  const next = await open({ [SETTLE]: outcome(true) }, { browser: tab.browser });
  expect(next.modal().props.message).toBe('Your gift went through.');
  expect(
    (await open({ [SETTLE]: outcome(true) }, { browser: tab.browser })).modal(),
  ).toBeUndefined();
});

test('leaving the page does not end the asking', async () => {
  const tab = await open({ [GIVE]: unreachable, [SETTLE]: inTurn(unreachable, outcome(true)) });
  await tab.give();
  await tab.send({ type: 'leave' });
  expect(tab.modal().props.message).toBe('Your gift went through.');
});

test('no more money moves until the user knows that the earlier call was made', async () => {
  const tab = await open({
    [GIVE]: inTurn(unreachable, 'Thanks'),
    [SETTLE]: inTurn(answer(404), outcome(true)),
  });
  await tab.give();
  expect(tab.form().message).toMatch('may have gone through');
  await tab.give();
  expect([tab.form().message, tab.keys().length]).toEqual([
    expect.stringMatching('went through earlier'),
    1,
  ]);
  await tab.give();
  expect(tab.form().status).toBe('succeeded');
});
