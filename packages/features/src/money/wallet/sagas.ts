import { amountInWords } from '@houselights/contracts/amounts';
import type { Answer } from '@houselights/contracts/answers';
import {
  amountUnits,
  FAUCET_AMOUNTS,
  shortAddress,
  type ChainAsset,
} from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import type { WithdrawalValues } from '@houselights/contracts/schemas/chain';
import { createAction } from '@reduxjs/toolkit';
import {
  call,
  delay,
  put,
  race,
  take,
  takeEvery,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { attemptsFeature, moveMoney } from '../attempts';
import {
  depositFromWallet,
  externalWalletFeature,
  proveOwnership,
  walletServices,
} from '../externalWallet';
import { formsFeature, submitForm } from '../../runtime/forms';
import { CallFailed, failureOf } from '../../runtime/http';
import { currentUser, refreshUser, userChanged } from '../../accounts/session';
import { refreshBalance } from '../../accounts/sidePanel';
import { defineFeature, request, service } from '../../runtime/store';
import { twoFactorFeature, withCode } from '../../accounts/twoFactor';
import * as actions from './slice';

export const WALLET_POLL_MS = 3000;

const moneyMoved = createAction('wallet/moneyMoved');

function* inWords(asset: ChainAsset, amount: string): SagaGenerator<string> {
  return amountInWords(asset, amountUnits(amount), (yield* service('site')).tokenSymbol);
}

/** Keeps the balance true for as long as the page is shown. */
function* followWallet(): SagaGenerator<void> {
  for (;;) {
    try {
      const { data } = yield* request<Answer<'wallet'>>({ url: '/api/wallet' });
      yield* put(actions.overviewRead({ status: 'ready', data }));
      if (!data) return yield* refreshBalance();
      const user = yield* currentUser();
      if (user && !user.BSCWalletAddress) yield* refreshUser();
      else if (
        user?.balanceTokenUnits !== data.balances.tokenUnits ||
        user.balanceWei !== data.balances.wei
      )
        yield* refreshBalance();
    } catch (error) {
      yield* put(actions.overviewRead(failureOf(error)));
    }
    yield* race([delay(WALLET_POLL_MS), take(moneyMoved)]);
  }
}

function* link(): Generator {
  const signature = yield* proveOwnership();
  if (!signature) return undefined;
  const { data } = yield* withCode((proof) =>
    request<Answer<'linkedWallets'>>({
      method: 'POST',
      url: '/api/wallet/links',
      data: { signature, ...proof },
    }),
  );
  yield* put(userChanged({ externalWalletProviders: data }));
  return t('Your wallet is linked.');
}

function* unlink(id: string): Generator {
  const { data } = yield* request<Answer<'linkedWallets'>>({
    method: 'DELETE',
    url: `/api/wallet/links/${id}`,
  });
  yield* put(userChanged({ externalWalletProviders: data }));
}

function* withdraw(values: WithdrawalValues): Generator {
  const amount = yield* inWords(values.asset, values.amount);
  const { data } = yield* moveMoney<Answer<'withdrawal'>>(
    t('Your withdrawal of {amount}', { amount }),
    {
      method: 'POST',
      url: '/api/wallet/withdrawals',
      data: values,
    },
  );
  yield* put(moneyMoved());
  if (data.state === 'returned')
    throw new CallFailed(409, { error: t('It could not be sent, and is back in your balance.') });
  return t('Withdrawing {amount} to {address}. Follow it under Transactions.', {
    amount,
    address: shortAddress(values.address),
  });
}

function* drawFromFaucet(asset: ChainAsset): Generator {
  yield* request({ method: 'POST', url: '/api/dev/faucet', data: { asset } });
  yield* put(moneyMoved());
  const amount = yield* inWords(asset, FAUCET_AMOUNTS[asset]);
  return t('The faucet sent {amount} to your deposit address.', { amount });
}

export const walletFeature = defineFeature({
  slice: actions.walletSlice,
  needs: [attemptsFeature, externalWalletFeature, formsFeature, twoFactorFeature],
  services: walletServices,
  *saga() {
    yield* takeLatest(actions.walletShown, function* () {
      yield* race([call(followWallet), take(actions.walletHidden)]);
    });
    yield* takeLeading(actions.linkAsked, () => submitForm('walletLink', link));
    yield* takeEvery(actions.unlinkAsked, ({ payload }) =>
      submitForm('walletLink', () => unlink(payload)),
    );
    yield* takeLeading(actions.withdrawalSubmitted, ({ payload }) =>
      submitForm('withdrawal', () => withdraw(payload)),
    );
    yield* takeLeading(actions.faucetPressed, ({ payload }) =>
      submitForm('faucet', () => drawFromFaucet(payload)),
    );
    yield* takeLeading(actions.depositSubmitted, ({ payload: { asset, amount } }) =>
      submitForm('deposit', function* () {
        const sent = yield* inWords(asset, amount);
        if (!(yield* depositFromWallet(asset, amountUnits(amount)))) {
          throw new CallFailed(400, { error: t('No wallet was chosen, so nothing was sent.') });
        }
        return t('Sent {amount}. Your balance follows once it is final.', { amount: sent });
      }),
    );
  },
});
