import type { Answer } from '@houselights/contracts/answers';
import type {
  BrowserWallet,
  ChainAsset,
  WalletOverview,
  WalletStep,
} from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { createAction, createSlice } from '@reduxjs/toolkit';
import { call, delay, race, take, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { modalsFeature, openModal } from '../../runtime/modals';
import { currentUser, sessionFeature } from '../../accounts/session';
import { defineFeature, request, service, useSend } from '../../runtime/store';
import { browserWallets, connect, sendTransfer, signMessage, WalletFailed } from './requests';

export const walletChosen = createAction<string>('externalWallet/chosen');

const ARRIVAL = { everyMs: 1000, checks: 300 };

const show = (props: WalletStep): SagaGenerator<unknown> =>
  openModal({ kind: 'externalWallet', props });

/** Shows a step for as long as its work takes. Dismissing it fails with `stopped`. */
function* during<T>(
  step: WalletStep,
  stopped: string,
  work: () => SagaGenerator<T>,
): SagaGenerator<T> {
  const { done } = yield* race({
    dismissed: call(show, step),
    done: call(function* () {
      return { result: yield* work() };
    }),
  });
  if (!done) throw new WalletFailed(stopped);
  return done.result as T;
}

/** Null when there is none, or the user picks none. */
function* chooseWallet(): SagaGenerator<BrowserWallet | null> {
  const browser = yield* browserWallets();
  const wallets = yield* call(() => browser.discover());
  if (wallets.length > 1) {
    const { chosen } = yield* race({
      chosen: take(walletChosen),
      dismissed: call(() => show({ step: 'choose', wallets })),
    });
    return wallets.find(({ id }) => id === chosen?.payload) ?? null;
  }
  if (wallets[0]) return wallets[0];
  const pageUrl = (yield* service('site')).url + (yield* service('navigation')).current();
  yield* show({ step: 'missing', pageUrl, depositQr: (yield* currentUser())?.BSCWalletQR ?? null });
  return null;
}

function* readOverview(): SagaGenerator<WalletOverview> {
  const { data } = yield* request<Answer<'wallet'>>({ url: '/api/wallet' });
  if (!data) throw new WalletFailed(t('This site is not connected to a chain.'));
  return data;
}

/** A wallet's signature of the server's message; null if no wallet is chosen. Throws `CallFailed`. */
export function* proveOwnership(): SagaGenerator<string | null> {
  const wallet = yield* chooseWallet();
  if (!wallet) return null;
  return yield* during(
    { step: 'sign', walletName: wallet.name },
    t('The wallet was not linked.'),
    function* () {
      const address = yield* connect(wallet, (yield* readOverview()).network);
      const { message } = yield* request<Answer<'message'>>({
        method: 'POST',
        url: '/api/wallet/challenge',
        data: { address },
      });
      return yield* signMessage(wallet, address, message);
    },
  );
}

/** Sends to the user's deposit address, and gives the wallet as it stood before; null if no wallet is chosen. */
export function* depositFromWallet(
  asset: ChainAsset,
  amount: bigint,
): SagaGenerator<WalletOverview | null> {
  const before = yield* readOverview();
  const recipient = (yield* currentUser())?.BSCWalletAddress;
  if (!recipient || !before.reachable)
    throw new WalletFailed(t('The site cannot reach the chain just now. Try again later.'));
  const wallet = yield* chooseWallet();
  if (!wallet) return null;
  const stopped = t('Whatever you approve in your wallet still arrives in your balance here.');
  yield* during({ step: 'send', walletName: wallet.name }, stopped, () =>
    sendTransfer(wallet, before.network, { asset, amount, recipient }),
  );
  return before;
}

/** Brings BNB in for a payment, and waits until it is in the balance. False if no wallet is chosen. */
export function* bringBnb(wei: bigint): SagaGenerator<boolean> {
  const before = yield* depositFromWallet('bnb', wei);
  if (!before) return false;
  const later = t(
    'Your BNB is on its way to your balance here. Once it is there, pay with the BNB balance.',
  );
  return yield* during({ step: 'arriving' }, later, function* () {
    for (let check = 0; check < ARRIVAL.checks; check += 1) {
      yield* delay(ARRIVAL.everyMs);
      try {
        if (BigInt((yield* readOverview()).balances.wei) >= BigInt(before.balances.wei) + wei)
          return true;
      } catch (error) {
        failureOf(error);
      }
    }
    throw new WalletFailed(later);
  });
}

export const externalWalletFeature = defineFeature({
  slice: createSlice({ name: 'externalWallet', initialState: null, reducers: {} }),
  needs: [sessionFeature, modalsFeature],
});

/** Answers the question of which wallet to use. */
export function useWalletChoice(): (walletId: string) => void {
  const send = useSend(externalWalletFeature);
  return (walletId) => send(walletChosen(walletId));
}
