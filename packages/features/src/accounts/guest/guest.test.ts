import { createAction, createSlice } from '@reduxjs/toolkit';
import { takeEvery } from 'typed-redux-saga';
import { formsFeature, submitForm } from '../../runtime/forms';
import { defineFeature } from '../../runtime/store';
import { refusal, sessionStarted, startTab, testUser } from '../../testing';
import { verdictOf } from '../guards/verdict';
import { requireAccount } from '../session';
import { signOutAsked } from '../session/slice';
import { becomeGuest, guestEmailCorrected, guestFeature } from './guest';

const START = 'POST /api/auth/guest';
const CORRECT = 'PUT /api/user/guest';
const guest = (email) => ({ email, guest: { email } });

const typed = createAction('test/typed');
const commented = createAction('test/commented');
const buying = defineFeature({
  slice: createSlice({ name: 'buying', initialState: null, reducers: {} }),
  needs: [guestFeature],
  *saga() {
    yield* takeEvery(commented, requireAccount);
    yield* takeEvery(typed, ({ payload }) =>
      submitForm('buy', function* () {
        return String(yield* becomeGuest(payload));
      }),
    );
  },
});

test('a visitor becomes a guest once, and stays on the page', async () => {
  const tab = await startTab([buying]);
  tab.server.on(START, sessionStarted(guest('a@example.com')));
  for (let times = 0; times < 2; times++) await tab.send(typed('a@example.com'));
  expect(tab.server.calls(START)).toMatchObject([{ body: { email: 'a@example.com' } }]);
  expect(tab.state(formsFeature).buy).toEqual({ status: 'succeeded', message: 'true' });
  expect(tab.user().guest).toEqual({ email: 'a@example.com' });
  expect([tab.visited, tab.loaded]).toEqual([[], []]);
});

test('a guest who types another address keeps their session', async () => {
  const tab = await startTab([buying], { user: guest('a@example.com') });
  tab.server.on(CORRECT, { data: testUser(guest('b@example.com')) });
  await tab.send(typed('b@example.com'));
  expect(tab.server.calls(START)).toEqual([]);
  expect(tab.user().guest.email).toBe('b@example.com');
});

test('an account stays as it is', async () => {
  const tab = await startTab([buying], { user: {} });
  await tab.send(typed('b@example.com'));
  expect(tab.state(formsFeature).buy.message).toBe('false');
  expect([...tab.server.calls(START), ...tab.server.calls(CORRECT)]).toEqual([]);
});

test('a refused correction keeps the address, and says why', async () => {
  const tab = await startTab([guestFeature], { user: guest('a@example.com') });
  tab.server.on(CORRECT, refusal(429, 429000, 'Too many corrections.'));
  await tab.send(guestEmailCorrected('b@example.com'));
  expect(tab.state(formsFeature).guestEmail.message).toBe('Too many corrections.');
  expect(tab.user().guest.email).toBe('a@example.com');
});

test('a guest is asked to log in for what needs an account, and told how to return before logging out', async () => {
  const tab = await startTab([buying], { user: guest('a@example.com') });
  await tab.send(commented());
  expect(tab.modal().kind).toBe('needAuth');
  await tab.endModal('skip');
  await tab.advance(1000);
  await tab.send(signOutAsked());
  expect(tab.modal()).toMatchObject({ kind: 'signOut', props: { guestEmail: 'a@example.com' } });

  const visitor = { session: { status: 'signedIn', user: tab.user() }, interestsAsked: true };
  const page = { layout: 'default', middleware: ['auth'] };
  expect(verdictOf(page, visitor)).toBe('allow');
  expect(verdictOf({ ...page, accountOnly: true }, visitor)).toBe('login');
});
