import type { LoginValues, SignUpValues } from '@houselights/contracts/schemas/accounts';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { signedIn } from '../session';

export interface SignUpCall {
  url: string;
  data: { email: string };
}

const initialState = {
  /** Where the last confirmation link went. */
  mailedTo: null as string | null,
  /** Made again with another address, it corrects a mistyped one. It is never stored. */
  signUp: null as SignUpCall | null,
};

export const signInSlice = createSlice({
  name: 'signIn',
  initialState,
  reducers: {
    confirmationMailed: (state, { payload }: PayloadAction<string>) => ({
      ...state,
      mailedTo: payload,
    }),
    signUpSent: (state, { payload }: PayloadAction<SignUpCall>) => ({ ...state, signUp: payload }),
  },
  extraReducers: (builder) => builder.addCase(signedIn, () => initialState),
});

export const { confirmationMailed, signUpSent } = signInSlice.actions;
export const loginSubmitted = createAction<LoginValues>('signIn/loginSubmitted');
export const signUpSubmitted = createAction<SignUpValues>('signIn/signUpSubmitted');
export const confirmationOpened = createAction<string>('signIn/confirmationOpened');
export const confirmationAsked = createAction<string>('signIn/confirmationAsked');
export const emailCorrected = createAction<string>('signIn/emailCorrected');
export const forgotSubmitted = createAction<string>('signIn/forgotSubmitted');
export const resetSubmitted = createAction<{ token: string; password: string }>(
  'signIn/resetSubmitted',
);
/** Null skips the step. */
export const interestsChosen = createAction<string[] | null>('signIn/interestsChosen');
