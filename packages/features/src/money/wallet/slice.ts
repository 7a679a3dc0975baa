import type { Loadable } from '@houselights/contracts/api';
import type { ChainAsset, WalletOverview } from '@houselights/contracts/chain';
import type { DepositValues, WithdrawalValues } from '@houselights/contracts/schemas/chain';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** Its data is null on a site with no chain. */
export type WalletState = Loadable<WalletOverview | null>;

const LOADING = { status: 'loading' } as WalletState;

export const walletSlice = createSlice({
  name: 'wallet',
  initialState: LOADING,
  reducers: {
    walletHidden: () => LOADING,
    // What is already shown is better than an error.
    overviewRead: (state, { payload }: PayloadAction<WalletState>) =>
      payload.status === 'failed' && state.status === 'ready' ? state : payload,
  },
});

export const { walletHidden, overviewRead } = walletSlice.actions;
export const walletShown = createAction('wallet/shown');
export const linkAsked = createAction('wallet/linkAsked');
export const unlinkAsked = createAction<string>('wallet/unlinkAsked');
export const depositSubmitted = createAction<DepositValues>('wallet/depositSubmitted');
export const withdrawalSubmitted = createAction<WithdrawalValues>('wallet/withdrawalSubmitted');
export const faucetPressed = createAction<ChainAsset>('wallet/faucetPressed');
