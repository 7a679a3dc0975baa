import type { User } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { dateToTimestamp } from '@houselights/contracts/schemas/typed';
import type { PayloadAction } from '@reduxjs/toolkit';
import { put, takeEvery, takeLatest, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { formsFeature, submitForm } from '../../runtime/forms';
import { CallFailed, failureOf, type Call } from '../../runtime/http';
import { navigate } from '../../runtime/navigation';
import { resourceLoaded, resourcesChanged, resourcesFeature } from '../../runtime/resources';
import { forgetSession, sessionFeature, userChanged } from '../session';
import { defineFeature, request, service } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import { twoFactorFeature, withCode } from '../twoFactor';
import { factorSaga } from './factorSagas';
import * as actions from './slice';

type Values<Creator extends (values: never) => unknown> = Parameters<Creator>[0];

/** Makes a call that answers with the changed user. */
function* change(call: Call): SagaGenerator<User> {
  const { data } = yield* request<Answer<'user'>>({ method: 'PUT', ...call });
  yield* put(userChanged(data));
  yield* put(resourcesChanged(actions.DETAILS_URL));
  return data;
}

function* saveProfile(values: Values<typeof actions.profileSubmitted>): Generator {
  const data = { ...values, birthDate: values.birthDate && dateToTimestamp(values.birthDate) };
  const { email } = yield* withCode((proof) =>
    change({ method: 'PATCH', url: '/api/user/profile', data: { ...data, ...proof } }),
  );
  return !values.email || email === values.email
    ? undefined
    : t('Saved. To change your email, open the link that we sent to {email}.', {
        email: values.email,
      });
}

function* resendEmailLink(email: string): Generator {
  return (yield* saveProfile({ email }))
    ? t('A new link is on its way.')
    : t('Your email is now {email}.', { email });
}

function* cancelEmailChange(): Generator {
  const { email } = yield* change({ method: 'DELETE', url: '/api/user/email' });
  return t('Your email is {email}, and no change is waiting.', { email });
}

function* saveAddresses(data: Values<typeof actions.addressesSubmitted>): Generator {
  try {
    yield* change({ url: '/api/user/addresses', data });
  } catch (error) {
    // The form then shows what was saved elsewhere, under what was typed here.
    if (error instanceof CallFailed && error.status === 409)
      yield* put(resourcesChanged(actions.DETAILS_URL));
    throw error;
  }
}

function* confirmEmail({ payload: token }: PayloadAction<string>): Generator {
  try {
    const { email } = yield* change({ method: 'POST', url: '/api/user/email', data: { token } });
    yield* put(toastShown('success', t('Your email is now {email}.', { email })));
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  }
  yield* navigate('/user/user-info', { replace: true });
}

function* changePassword({
  oldPassword,
  newPassword,
}: Values<typeof actions.passwordSubmitted>): Generator {
  yield* request({ method: 'PUT', url: '/api/user/password', data: { oldPassword, newPassword } });
  yield* put(resourcesChanged(actions.DEVICES_URL));
}

function* changeCountry(wanted: string): Generator {
  const url = '/api/user/changeCountry';
  const { country } = yield* request<Answer<'countryChanged'>>({
    method: 'PUT',
    url,
    data: { country: wanted },
  });
  yield* put(userChanged({ country }));
}

function* revoke({ payload: id }: PayloadAction<string>): Generator {
  try {
    const data = yield* request({ method: 'DELETE', url: `${actions.DEVICES_URL}/${id}` });
    yield* put(resourceLoaded({ address: actions.DEVICES_URL, data }));
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
    yield* put(resourcesChanged(actions.DEVICES_URL));
  }
  yield* put(actions.revokeEnded());
}

function* exportData(): Generator {
  const text = JSON.stringify(yield* request({ url: '/api/user/export' }), null, 2);
  (yield* service('saveFile'))('my-data.json', new Blob([text], { type: 'application/json' }));
}

function* deleteAccount(values: Values<typeof actions.deletionConfirmed>): Generator {
  try {
    yield* withCode((proof) =>
      request({ method: 'POST', url: '/api/user/delete', data: { ...values, ...proof } }),
    );
  } catch (error) {
    // Money may have come in since the dialog named what would be given up.
    yield* put(resourcesChanged(actions.REMAINDER_URL));
    throw error;
  }
  yield* forgetSession('/login?deleted=1');
}

const form =
  <V>(name: string, work: (values: V) => Generator) =>
  ({ payload }: PayloadAction<V>) =>
    submitForm(name, () => work(payload));

export const accountFeature = defineFeature({
  slice: actions.accountSlice,
  needs: [sessionFeature, formsFeature, resourcesFeature, twoFactorFeature],
  *saga() {
    yield* takeLeading(actions.profileSubmitted, form('profile', saveProfile));
    yield* takeLeading(actions.emailLinkOpened, confirmEmail);
    yield* takeLeading(
      actions.avatarChosen,
      form('avatar', (data: Blob) => change({ url: '/api/user/avatar', data })),
    );
    yield* takeLeading(
      actions.avatarRemoved,
      form('avatar', () => change({ method: 'DELETE', url: '/api/user/avatar' })),
    );
    yield* takeLeading(actions.emailLinkAsked, form('emailChange', resendEmailLink));
    yield* takeLeading(actions.emailChangeCancelled, form('emailChange', cancelEmailChange));
    yield* takeLeading(actions.passwordSubmitted, form('password', changePassword));
    yield* takeLeading(actions.addressesSubmitted, form('addresses', saveAddresses));
    yield* takeLatest(actions.countryChosen, form('country', changeCountry));
    yield* takeEvery(actions.revokeAsked, revoke);
    yield* takeLeading(actions.exportAsked, form('export', exportData));
    yield* takeLeading(actions.deletionConfirmed, form('deletion', deleteAccount));
    yield* factorSaga();
  },
});
