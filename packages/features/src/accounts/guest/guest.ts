import type { Guest } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import type { EmailValues } from '@houselights/contracts/schemas/accounts';
import { createAction, createSlice } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { put, select, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { formsFeature, submitForm, useForm, type FormBinding } from '../../runtime/forms';
import { defineFeature, request, useSend } from '../../runtime/store';
import { currencyFeature } from '../currency';
import {
  beginSession,
  currentUser,
  refreshUser,
  sessionFeature,
  userChanged,
  useUser,
} from '../session';

export const guestEmailCorrected = createAction<string>('guest/emailCorrected');

const noticeShown = createAction('guest/noticeShown');

function* correct(email: string): SagaGenerator<void> {
  const call = { method: 'PUT', url: '/api/user/guest', data: { email } } as const;
  yield* put(userChanged((yield* request<Answer<'user'>>(call)).data));
}

/**
 * Gives this browser a session with which to buy or claim, and stays on the page. A guest keeps
 * theirs, under this address. False for someone who is logged in, and so needs none. A refusal is
 * thrown, with `email` among its fields, so call it inside the form's `submit`.
 */
export function* becomeGuest(email: string): SagaGenerator<boolean> {
  const user = yield* currentUser();
  if (user) {
    if (user.guest && user.guest.email !== email) yield* correct(email);
    return Boolean(user.guest);
  }
  const { country } = (yield* select(currencyFeature.select)).place;
  const { data, remember } = yield* request<Answer<'sessionStarted'>>({
    method: 'POST',
    url: '/api/auth/guest',
    data: { email, country },
    asGuest: true,
  });
  yield* beginSession(data, remember);
  return true;
}

/** A feature that calls `becomeGuest` lists this among its `needs`. */
export const guestFeature = defineFeature({
  slice: createSlice({ name: 'guest', initialState: null, reducers: {} }),
  needs: [sessionFeature, formsFeature, currencyFeature],
  *saga(): Generator {
    yield* takeLeading(noticeShown, refreshUser);
    yield* takeLeading(guestEmailCorrected, ({ payload: email }) =>
      submitForm('guestEmail', () => correct(email)),
    );
  },
});

/** For `GuestNotice`. Null unless the visitor is a guest who has bought or claimed something. */
export function useGuestEmail(): (Guest & FormBinding<EmailValues>) | null {
  const guest = useUser()?.guest;
  const form = useForm(guestFeature, 'guestEmail', ({ email }: EmailValues) =>
    guestEmailCorrected(email),
  );
  const send = useSend(guestFeature);
  const isGuest = Boolean(guest);
  // The ticket may have come since the user was read.
  useEffect(() => {
    if (isGuest) send(noticeShown());
  }, [send, isGuest]);
  return guest?.holding || guest?.adopted ? { ...guest, ...form } : null;
}
