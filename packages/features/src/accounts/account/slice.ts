import type { Remainder, TwoFactorProvider } from '@houselights/contracts/accounts';
import type { PasswordChangeValues, ProfileValues } from '@houselights/contracts/schemas/accounts';
import type { BillingValues } from '@houselights/contracts/schemas/billing';
import type { TwoFactorSetup } from '@houselights/contracts/signIn';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { pageLeft } from '../../runtime/navigation';

export const DETAILS_URL = '/api/user/account';
export const REMAINDER_URL = '/api/user/remainder';
export const DELETION_URL = '/api/user/deletion';
export const DEVICES_URL = '/api/user/devices';

export type FactorStep =
  | { name: 'overview' }
  | ({ name: 'code' } & Omit<TwoFactorSetup, 'reqId'>)
  | { name: 'backupCodes'; codes: string[] };

const initialState = {
  step: { name: 'overview' } as FactorStep,
  revokingId: null as string | null,
};

export const accountSlice = createSlice({
  name: 'account',
  initialState,
  reducers: {
    stepReached: (state, { payload }: PayloadAction<FactorStep>) => ({ ...state, step: payload }),
    stepsLeft: (state) => ({ ...state, step: initialState.step }),
    revokeAsked: (state, { payload }: PayloadAction<string>) => ({ ...state, revokingId: payload }),
    revokeEnded: (state) => ({ ...state, revokingId: null }),
  },
  extraReducers: (builder) => builder.addCase(pageLeft, () => initialState),
});

export const { stepReached, stepsLeft, revokeAsked, revokeEnded } = accountSlice.actions;
/** Only the fields that were changed, so that a page left open undoes nothing done elsewhere. */
export const profileSubmitted = createAction<Partial<ProfileValues>>('account/profileSubmitted');
export const emailLinkAsked = createAction<string>('account/emailLinkAsked');
export const emailChangeCancelled = createAction('account/emailChangeCancelled');
export const avatarRemoved = createAction('account/avatarRemoved');
export const emailLinkOpened = createAction<string>('account/emailLinkOpened');
export const avatarChosen = createAction<Blob>('account/avatarChosen');
export const passwordSubmitted = createAction<PasswordChangeValues>('account/passwordSubmitted');
export const addressesSubmitted = createAction<BillingValues & { version?: string }>(
  'account/addressesSubmitted',
);
export const countryChosen = createAction<string>('account/countryChosen');
export const exportAsked = createAction('account/exportAsked');
export const deletionConfirmed = createAction<{ password: string; giveUp?: Remainder | undefined }>(
  'account/deletionConfirmed',
);
export const setUpAsked = createAction<TwoFactorProvider>('account/setUpAsked');
export const disableAsked = createAction('account/disableAsked');
export const backupCodesAsked = createAction('account/backupCodesAsked');
