import type { Answer } from '@houselights/contracts/answers';
import {
  LOGIN_DEBOUNCE_MS,
  MESSAGE_SHOWN_MS,
  RESEND_DEBOUNCE_MS,
} from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { dateToTimestamp } from '@houselights/contracts/schemas/typed';
import {
  call,
  delay,
  put,
  race,
  select,
  take,
  takeEvery,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { currencyFeature } from '../currency';
import { formsFeature, submitForm } from '../../runtime/forms';
import { failureOf } from '../../runtime/http';
import { navigate, pageLeft, returnAddress } from '../../runtime/navigation';
import { refreshUser, sessionFeature, signedIn, userChanged } from '../session';
import { defineFeature, request, service } from '../../runtime/store';
import { twoFactorFeature, withCode } from '../twoFactor';
import { adoptSession, finishLogin } from './finishLogin';
import * as actions from './slice';

const WELCOME_PAGE = '/login/user-welcome-page/';

type Of<Name extends Exclude<keyof typeof actions, 'signInSlice'>> = ReturnType<
  (typeof actions)[Name]
>;

export const postAsGuest = <T = object>(url: string, data: object): SagaGenerator<T> =>
  request<T>({ method: 'POST', url, data, asGuest: true });

function* logIn(first: Of<'loginSubmitted'>): Generator {
  yield* submitForm('login', function* () {
    let { payload: values } = first;
    for (;;) {
      const { later } = yield* race({
        later: take(actions.loginSubmitted),
        quiet: delay(LOGIN_DEBOUNCE_MS),
      });
      if (!later) break;
      values = later.payload;
    }
    yield* finishLogin(
      yield* withCode((proof) =>
        postAsGuest<Answer<'sessionStarted'>>('/auth/log-in', { ...values, ...proof }),
      ),
    );
  });
}

/** Shows the page that says to check the inbox. */
export function* awaitConfirmation(email: string): SagaGenerator<void> {
  yield* put(actions.confirmationMailed(email));
  if ((yield* service('navigation')).current() !== WELCOME_PAGE) yield* navigate(WELCOME_PAGE);
}

/** Makes an account, by password or by Facebook, and enters it unless its address must be confirmed first. */
export function* register(signUpCall: actions.SignUpCall): SagaGenerator<void> {
  const { url, data } = signUpCall;
  const answer = yield* postAsGuest<Answer<'signedUp'> | Answer<'socialSignUp'>>(url, data);
  if ('remember' in answer) return yield* finishLogin(answer);
  yield* put(actions.signUpSent(signUpCall));
  yield* awaitConfirmation(data.email);
}

function* signUp({ payload }: Of<'signUpSubmitted'>): Generator {
  const { confirmPassword: _repeated, terms: _ticked, ...values } = payload;
  yield* submitForm('signUp', function* () {
    const birthDate = values.birthDate ? dateToTimestamp(values.birthDate) : undefined;
    const data = { ...values, birthDate, returnTo: yield* returnAddress() };
    yield* register({ url: '/auth/sign-up/', data });
  });
}

function* correctEmail({ payload: email }: Of<'emailCorrected'>): Generator {
  const { signUp: earlier } = yield* select(signInFeature.select);
  if (!earlier) return;
  yield* submitForm('correctEmail', function* () {
    yield* email === earlier.data.email
      ? postAsGuest('/api/auth/resend-confirmation', { email })
      : register({ ...earlier, data: { ...earlier.data, email } });
    return t('A link is on its way to {email}.', { email });
  });
}

/** The link was opened in another tab, so there is nothing left to wait for in this one. */
function* leaveWelcomePage({ payload: user }: ReturnType<typeof signedIn>): Generator {
  if (user.guest) return;
  const address = (yield* service('navigation')).current();
  if (address.startsWith(WELCOME_PAGE.slice(0, -1)))
    yield* navigate(yield* returnAddress(), { replace: true });
}

function* confirm({ payload: token }: Of<'confirmationOpened'>): Generator {
  yield* submitForm('confirmation', function* () {
    yield* adoptSession(
      yield* postAsGuest<Answer<'sessionStarted'>>('/api/auth/confirm', { token }),
    );
  });
}

function* resendConfirmation({ payload: email }: Of<'confirmationAsked'>): Generator {
  yield* submitForm('resendConfirmation', function* () {
    yield* delay(RESEND_DEBOUNCE_MS);
    yield* postAsGuest('/api/auth/resend-confirmation', { email });
  });
}

function* resetPassword({ payload }: Of<'resetSubmitted'>): Generator {
  const done = yield* submitForm('reset', function* () {
    yield* withCode((proof) => postAsGuest('/auth/reset-pass', { ...payload, ...proof }));
  });
  if (!done) return;
  const { left } = yield* race({ left: take(pageLeft), read: delay(MESSAGE_SHOWN_MS) });
  if (!left) yield* navigate('/login/', { replace: true });
  // The reset ended this browser's session too, if it was the same account's.
  if ((yield* select(sessionFeature.select)).user) yield* call(refreshUser);
}

function* saveInterests({ payload: preferredCategories }: Of<'interestsChosen'>): Generator {
  yield* submitForm('interests', function* () {
    try {
      const { data } = yield* request<Answer<'user'>>({
        method: 'PUT',
        url: '/api/user/interests',
        data: preferredCategories ? { preferredCategories } : {},
      });
      yield* put(userChanged(data));
    } catch (error) {
      if (preferredCategories) throw error;
      // At worst another device asks again, which is no reason to keep someone here.
      failureOf(error);
    }
    const address = yield* returnAddress();
    yield* navigate(address.startsWith('/user-interests') ? '/' : address, { replace: true });
  });
}

export const signInFeature = defineFeature({
  slice: actions.signInSlice,
  needs: [sessionFeature, formsFeature, twoFactorFeature, currencyFeature],
  *saga(): Generator {
    yield* takeLeading(actions.loginSubmitted, logIn);
    yield* takeLeading(actions.signUpSubmitted, signUp);
    yield* takeLeading(actions.emailCorrected, correctEmail);
    yield* takeLeading(actions.confirmationOpened, confirm);
    yield* takeLatest(actions.confirmationAsked, resendConfirmation);
    yield* takeLeading(actions.forgotSubmitted, ({ payload: email }) =>
      submitForm('forgot', () => postAsGuest('/auth/forgot-pass', { email })),
    );
    yield* takeLeading(actions.resetSubmitted, resetPassword);
    yield* takeLeading(actions.interestsChosen, saveInterests);
    yield* takeEvery(signedIn, leaveWelcomePage);
  },
});
