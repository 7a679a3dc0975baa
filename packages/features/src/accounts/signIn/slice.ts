import type { LoginValues, SignUpValues } from '@houselights/contracts/schemas/accounts';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export const signInSlice = createSlice({
  name: 'signIn',
  /** Where the last confirmation link went. */
  initialState: { mailedTo: null as string | null },
  reducers: {
    confirmationMailed: (_, { payload }: PayloadAction<string>) => ({ mailedTo: payload }),
  },
});

export const { confirmationMailed } = signInSlice.actions;
export const loginSubmitted = createAction<LoginValues>('signIn/loginSubmitted');
export const signUpSubmitted = createAction<SignUpValues>('signIn/signUpSubmitted');
export const confirmationOpened = createAction<string>('signIn/confirmationOpened');
export const confirmationAsked = createAction<string>('signIn/confirmationAsked');
export const forgotSubmitted = createAction<string>('signIn/forgotSubmitted');
export const resetSubmitted = createAction<{ token: string; password: string }>(
  'signIn/resetSubmitted',
);
/** Null skips the step. */
export const interestsChosen = createAction<string[] | null>('signIn/interestsChosen');
