import type { Submission } from '@houselights/contracts/api';
import type { ChainAsset } from '@houselights/contracts/chain';
import type { DepositValues, WithdrawalValues } from '@houselights/contracts/schemas/chain';
import { useEffect } from 'react';
import { useForm, useSubmission, type FormBinding } from '../../runtime/forms';
import { useFeature } from '../../runtime/store';
import { walletFeature } from './sagas';
import * as actions from './slice';

export interface WalletBinding {
  overview: actions.WalletState;
  linking: Submission;
  onLink(): void;
  onUnlink(id: string): void;
  deposit: FormBinding<DepositValues>;
  withdrawal: FormBinding<WithdrawalValues>;
  faucet: FormBinding<ChainAsset>;
}

/** While it is shown, the user's balance follows the chain. */
export function useWallet(): WalletBinding {
  const [overview, send] = useFeature(walletFeature);
  useEffect(() => {
    send(actions.walletShown());
    return () => send(actions.walletHidden());
  }, [send]);
  return {
    overview,
    linking: useSubmission('walletLink'),
    onLink: () => send(actions.linkAsked()),
    onUnlink: (id) => send(actions.unlinkAsked(id)),
    deposit: useForm(walletFeature, 'deposit', actions.depositSubmitted),
    withdrawal: useForm(walletFeature, 'withdrawal', actions.withdrawalSubmitted),
    faucet: useForm(walletFeature, 'faucet', actions.faucetPressed),
  };
}
