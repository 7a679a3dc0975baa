import type { Answer } from '@houselights/contracts/answers';
import type { Submission } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback, useEffect } from 'react';
import { takeLeading } from 'typed-redux-saga';
import { oneOf, type Load } from '../../runtime/loading';
import { defineFeature, request, submit, useFeature } from '../../runtime/store';

export interface UpdatesLink {
  step: 'confirm' | 'unsubscribe';
  token: string;
}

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
export const linkFollowed = createAction<UpdatesLink>('updates/linkFollowed');

export const updatesFeature = defineFeature({
  slice,
  *saga() {
    yield* takeLeading(emailSubmitted, ({ payload: email }) =>
      submit(slice.actions.signUpMoved, () =>
        request<Answer<'done'>>({ method: 'POST', url: '/api/updates', data: { email } }),
      ),
    );
    yield* takeLeading(linkFollowed, ({ payload: { step, token } }) =>
      submit(slice.actions.linkMoved, () =>
        request<Answer<'done'>>({ method: 'POST', url: `/api/updates/${step}`, data: { token } }),
      ),
    );
  },
});

export function useUpdatesSignUp(): { submission: Submission; onSubmit(email: string): void } {
  const [{ signUp }, send] = useFeature(updatesFeature);
  return { submission: signUp, onSubmit: (email) => send(emailSubmitted(email)) };
}

export const loadUpdatesLink: Load<UpdatesLink> = async (_, { params }) => ({
  step: oneOf(['confirm', 'unsubscribe'], params.step),
  token: params.token ?? '',
});

/** Follows a mailed link on arrival. */
export function useUpdatesLink({ step, token }: UpdatesLink): {
  submission: Submission;
  onRetry(): void;
} {
  const [{ link }, send] = useFeature(updatesFeature);
  const follow = useCallback(() => send(linkFollowed({ step, token })), [send, step, token]);
  useEffect(follow, [follow]);
  return { submission: link, onRetry: follow };
}
