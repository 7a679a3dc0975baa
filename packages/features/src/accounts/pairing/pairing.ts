import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { PairingValues } from '@houselights/contracts/schemas/accounts';
import { PAIRING_POLL_MS, type Pairing, type SessionStarted } from '@houselights/contracts/signIn';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import {
  call,
  delay,
  put,
  race,
  take,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { submitForm, useForm, type FormBinding } from '../../runtime/forms';
import { CallFailed, failureOf } from '../../runtime/http';
import { pageLeft } from '../../runtime/navigation';
import { resourcesChanged } from '../../runtime/resources';
import { adoptSession, postAsGuest, signInFeature } from '../signIn';
import { defineFeature, request, useFeature } from '../../runtime/store';

type ShownCode = Loadable<Pick<Pairing, 'code' | 'url'>>;

const slice = createSlice({
  name: 'pairing',
  initialState: { status: 'loading' } as ShownCode,
  reducers: { codeMoved: (_, { payload }: PayloadAction<ShownCode>) => payload },
});

const { codeMoved } = slice.actions;
export const codeWanted = createAction('pairing/codeWanted');
export const codeApproved = createAction<PairingValues>('pairing/codeApproved');
const deviceAwaited = createAction('pairing/deviceAwaited');
const POLLS_TO_COLLECT = 8;

function* awaitApproval(secret: string): SagaGenerator<SessionStarted> {
  for (;;) {
    yield* delay(PAIRING_POLL_MS);
    try {
      const answer = yield* postAsGuest<Answer<'pairingClaim'>>('/api/pairing/claim', {
        secret,
      });
      if ('data' in answer) return answer;
    } catch (error) {
      // Any other failure may be the TV's network, so the code stays up.
      if (!(error instanceof CallFailed)) throw error;
      if (error.reason === 'pairingExpired')
        throw new CallFailed(404, { error: t('This code has expired.') });
    }
  }
}

function* showCode(): Generator {
  yield* put(codeMoved({ status: 'loading' }));
  try {
    const { code, url, secret } = (yield* postAsGuest<Answer<'pairing'>>('/api/pairing', {})).data;
    yield* put(codeMoved({ status: 'ready', data: { code, url } }));
    yield* adoptSession(yield* awaitApproval(secret));
  } catch (error) {
    yield* put(codeMoved(failureOf(error)));
  }
}

function* approve({ payload: data }: PayloadAction<PairingValues>): Generator {
  const isApproved = yield* submitForm('pairing', () =>
    request<Answer<'done'>>({ method: 'POST', url: '/api/pairing/approve', data }),
  );
  if (isApproved) yield* put(deviceAwaited());
}

/** The device is listed only once it has collected its session, by when the list may be on show. */
function* followDevices(): Generator {
  for (let turn = 0; turn < POLLS_TO_COLLECT; turn += 1) {
    yield* delay(PAIRING_POLL_MS);
    yield* put(resourcesChanged('/api/user/devices'));
  }
}

export const pairingFeature = defineFeature({
  slice,
  needs: [signInFeature],
  *saga() {
    yield* takeLatest(codeWanted, () => race([call(showCode), take(pageLeft)]));
    yield* takeLeading(codeApproved, approve);
    yield* takeLatest(deviceAwaited, followDevices);
  },
});

/** The device's side: it shows a code, and signs in once that is approved. */
export function usePairingCode(): { pairing: ShownCode; onRetry(): void } {
  const [pairing, send] = useFeature(pairingFeature);
  useEffect(() => send(codeWanted()), [send]);
  return { pairing, onRetry: () => send(codeWanted()) };
}

/** The phone's side. */
export const usePairingApproval = (): FormBinding<PairingValues> =>
  useForm(pairingFeature, 'pairing', codeApproved);
