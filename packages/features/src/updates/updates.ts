import type { Submission } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback } from 'react';
import { takeLeading } from 'typed-redux-saga';
import { defineFeature, request, submit, useFeature } from '../store';

export type UpdatesStep = 'confirm' | 'unsubscribe';

const IDLE: Submission = { status: 'idle' };

const slice = createSlice({
  name: 'updates',
  initialState: { signUp: IDLE, link: IDLE } as Record<'signUp' | 'link', Submission>,
  reducers: {
    signUpMoved: (state, { payload }: PayloadAction<Submission>) => ({ ...state, signUp: payload }),
    linkMoved: (state, { payload }: PayloadAction<Submission>) => ({ ...state, link: payload }),
  },
});

export const emailSubmitted = createAction<string>('updates/emailSubmitted');
export const linkFollowed = createAction<{ step: UpdatesStep; token: string }>(
  'updates/linkFollowed',
);

export const updatesFeature = defineFeature({
  slice,
  *saga() {
    yield* takeLeading(emailSubmitted, ({ payload: email }) =>
      submit(slice.actions.signUpMoved, () =>
        request<object>({ method: 'POST', url: '/api/updates', data: { email } }),
      ),
    );
    yield* takeLeading(linkFollowed, ({ payload: { step, token } }) =>
      submit(slice.actions.linkMoved, () =>
        request<object>({ method: 'POST', url: `/api/updates/${step}`, data: { token } }),
      ),
    );
  },
});

export function useUpdatesSignUp(): { submission: Submission; onSubmit(email: string): void } {
  const [{ signUp }, send] = useFeature(updatesFeature);
  return { submission: signUp, onSubmit: (email) => send(emailSubmitted(email)) };
}

/** The page behind a mailed link. */
export function useUpdatesLink(
  step: UpdatesStep,
  token: string,
): { submission: Submission; follow(): void } {
  const [{ link }, send] = useFeature(updatesFeature);
  return {
    submission: link,
    follow: useCallback(() => send(linkFollowed({ step, token })), [send, step, token]),
  };
}
