import type { Answer } from '@houselights/contracts/answers';
import { type Submission } from '@houselights/contracts/api';
import { MESSAGE_SHOWN_MS } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import type { SocialInfoValues } from '@houselights/contracts/schemas/accounts';
import { dateToTimestamp } from '@houselights/contracts/schemas/typed';
import {
  authorizationFailedMessage,
  emailNotConfirmedMessage,
} from '@houselights/contracts/signIn';
import type { CodeProof } from '@houselights/contracts/signIn';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  call,
  cancel,
  delay,
  fork,
  put,
  race,
  select,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { currencyFeature } from '../currency';
import { submitForm } from '../../runtime/forms';
import { CallFailed, failureOf } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import { navigate, returnAddress } from '../../runtime/navigation';
import { userChanged } from '../session';
import { finishLogin, postAsGuest, register, signInFeature } from '../signIn';
import { defineFeature, request, service } from '../../runtime/store';
import { withCode } from '../twoFactor';
import { createFacebookSdk } from './facebookSdk';

const slice = createSlice({
  name: 'social',
  initialState: { connection: { status: 'idle' } as Submission, knownEmail: null as string | null },
  reducers: {
    connectionMoved: (state, { payload }: PayloadAction<Submission>) => ({
      ...state,
      connection: payload,
    }),
    infoNeeded: (state, { payload }: PayloadAction<string | null>) => ({
      ...state,
      knownEmail: payload,
    }),
  },
});

const { connectionMoved, infoNeeded } = slice.actions;
export const facebookOffered = createAction('social/facebookOffered');
export const facebookChosen = createAction('social/facebookChosen');
export const infoSubmitted = createAction<SocialInfoValues & { token: string }>(
  'social/infoSubmitted',
);
/** True connects a profile to the signed-in account; false disconnects it. */
export const linkChosen = createAction<boolean>('social/linkChosen');

const refused = (error: string): CallFailed => new CallFailed(401, { error });
const showModal = () => openModal({ kind: 'socialConnecting' });

function* prepareFacebook(): Generator {
  const { facebook: settings } = yield* service('site');
  if (settings) (yield* service('facebook'))?.prepare?.(settings);
}

function* askFacebook(): SagaGenerator<{ access_token: string; fbId: string }> {
  const { facebook: settings } = yield* service('site');
  const sdk = yield* service('facebook');
  const grant =
    settings && sdk ? yield* call(() => sdk.logIn(settings).catch(() => undefined)) : undefined;
  if (grant === null) throw refused(t('User cancelled login or did not fully authorize.'));
  if (!grant?.accessToken || !grant.userID) throw refused(authorizationFailedMessage());
  return { access_token: grant.accessToken, fbId: grant.userID };
}

function* logIn(): Generator {
  yield* put(connectionMoved({ status: 'busy' }));
  try {
    const { grant } = yield* race({ dismissed: call(showModal), grant: call(askFacebook) });
    if (!grant) return;
    const answer = yield* withCode((proof: CodeProof) =>
      postAsGuest<Answer<'socialLogin'> | null>('/auth/provider/facebook', {
        ...grant,
        ...proof,
        source: 'web',
      }),
    );
    if (answer && 'token' in answer) {
      yield* put(infoNeeded(answer.email ?? null));
      yield* navigate(`/update-user-info?token=${answer.token}`);
      return;
    }
    yield* put(connectionMoved({ status: 'succeeded' }));
    const modal = yield* fork(showModal);
    try {
      yield* finishLogin(answer);
    } finally {
      yield* cancel(modal);
    }
  } catch (error) {
    const isUnconfirmed = error instanceof CallFailed && error.reason === 'emailNotConfirmed';
    yield* put(
      connectionMoved(failureOf(isUnconfirmed ? refused(emailNotConfirmedMessage()) : error)),
    );
    yield* race([call(showModal), delay(MESSAGE_SHOWN_MS)]);
  }
}

function* sendInfo({ payload: values }: ReturnType<typeof infoSubmitted>): Generator {
  yield* submitForm('socialInfo', function* () {
    const data = {
      ...values,
      birthDate: values.birthDate ? dateToTimestamp(values.birthDate) : undefined,
      country: (yield* select(currencyFeature.select)).place.country,
      returnTo: yield* returnAddress(),
    };
    yield* register({ url: '/api/auth/social-info', data });
  });
}

function* changeLink({ payload: linked }: PayloadAction<boolean>): Generator {
  yield* submitForm('socialLink', function* () {
    const data = linked ? yield* askFacebook() : undefined;
    const answer = yield* request<Answer<'user'>>({
      method: linked ? 'PUT' : 'DELETE',
      url: '/api/user/facebook',
      data,
    });
    yield* put(userChanged(answer.data));
  });
}

export const socialFeature = defineFeature({
  slice,
  needs: [signInFeature],
  services: () => ({ facebook: createFacebookSdk() }),
  *saga() {
    yield* takeLeading(facebookOffered, prepareFacebook);
    yield* takeLeading(facebookChosen, logIn);
    yield* takeLeading(infoSubmitted, sendInfo);
    yield* takeLatest(linkChosen, changeLink);
  },
});
