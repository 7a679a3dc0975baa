import type { Answer } from '@houselights/contracts/answers';
import type { Loadable, Submission } from '@houselights/contracts/api';
import { claimPath, type Claim } from '@houselights/contracts/tickets';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { put, spawn, takeEvery, takeLatest, takeLeading } from 'typed-redux-saga';
import { becomeGuest, guestFeature } from '../../accounts/guest';
import { currentUser, refreshUser, sessionFeature, useUser } from '../../accounts/session';
import type { FormBinding } from '../../runtime/forms';
import { CallFailed, failureOf } from '../../runtime/http';
import { navigate, pageLeft, rememberAddress } from '../../runtime/navigation';
import { defineFeature, request, submit, useFeature } from '../../runtime/store';

const initialState = {
  /** Null for a link that does not work. */
  claim: { status: 'loading' } as Loadable<Claim | null>,
  submission: { status: 'idle' } as Submission,
};

const slice = createSlice({
  name: 'claim',
  initialState,
  reducers: {
    claimRead: (state, { payload }: PayloadAction<Loadable<Claim | null>>) => ({
      ...state,
      claim: payload,
    }),
    claimMoved: (state, { payload }: PayloadAction<Submission>) => ({
      ...state,
      submission: payload,
    }),
  },
  extraReducers: (builder) => builder.addCase(pageLeft, () => initialState),
});

const { claimRead, claimMoved } = slice.actions;
const linkOpened = createAction<string>('claim/linkOpened');
const claimAsked = createAction<{ token: string; email?: string | undefined }>('claim/asked');
const loginAsked = createAction<string>('claim/loginAsked');

const urlOf = (token: string): string => `/api/claims/${encodeURIComponent(token)}`;

/** With `quietly`, a failure leaves what is shown. */
function* read(token: string, quietly = false): Generator {
  // Whether it is theirs depends on who asks.
  yield* currentUser();
  try {
    const { data } = yield* request<Answer<'claim'>>({ url: urlOf(token) });
    yield* put(claimRead({ status: 'ready', data }));
  } catch (error) {
    if (error instanceof CallFailed && error.status === 404)
      yield* put(claimRead({ status: 'ready', data: null }));
    else if (!quietly) yield* put(claimRead(failureOf(error)));
  }
}

function* claim({ payload: { token, email } }: ReturnType<typeof claimAsked>): Generator {
  const claimed = yield* submit(claimMoved, function* () {
    if (email) yield* becomeGuest(email);
    const { data } = yield* request<Answer<'claim'>>({ method: 'POST', url: urlOf(token) });
    yield* put(claimRead({ status: 'ready', data }));
  });
  // Somebody else may have been first, or it is theirs and only the answer was lost.
  if (!claimed) yield* read(token, true);
  if (yield* currentUser()) yield* spawn(refreshUser);
}

const claimFeature = defineFeature({
  slice,
  needs: [guestFeature, sessionFeature],
  *saga(): Generator {
    yield* takeLatest(linkOpened, ({ payload }) => read(payload));
    yield* takeLeading(claimAsked, claim);
    yield* takeEvery(loginAsked, function* ({ payload: token }) {
      // An address with a token is otherwise never returned to.
      yield* rememberAddress(claimPath(token));
      yield* navigate('/login');
    });
  },
});

interface Claiming extends FormBinding<{ email?: string | undefined }> {
  claim: Loadable<Claim | null>;
  claimant: string | null;
  onRetry(): void;
  onLogIn(): void;
}

/** Someone with no account gives an address, and becomes a guest in the same step. */
export function useClaim(token: string): Claiming {
  const [state, send] = useFeature(claimFeature);
  const user = useUser();
  useEffect(() => send(linkOpened(token)), [send, token]);
  return {
    ...state,
    // A guest who holds nothing yet may still correct what they typed.
    claimant: user && user.guest?.holding !== false ? (user.guest?.email ?? user.email) : null,
    onSubmit: ({ email }) => send(claimAsked({ token, email })),
    onRetry: () => send(linkOpened(token)),
    onLogIn: () => send(loginAsked(token)),
  };
}
