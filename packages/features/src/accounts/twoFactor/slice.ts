import type { Submission } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { defineFeature } from '../../runtime/store';

const initialState: Record<'submission' | 'resend', Submission> = {
  submission: { status: 'idle' },
  resend: { status: 'idle' },
};

const slice = createSlice({
  name: 'twoFactor',
  initialState,
  reducers: {
    entryReset: () => initialState,
    codeMoved: (state, { payload }: PayloadAction<Submission>) => ({
      ...state,
      submission: payload,
    }),
    resendMoved: (state, { payload }: PayloadAction<Submission>) => ({ ...state, resend: payload }),
  },
});

export const { entryReset, codeMoved, resendMoved } = slice.actions;
export const codeSubmitted = createAction<string>('twoFactor/codeSubmitted');
export const resendAsked = createAction('twoFactor/resendAsked');

/** List it in the `needs` of a feature that uses `withCode`. */
export const twoFactorFeature = defineFeature({ slice });
