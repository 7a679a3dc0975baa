import type { Remainder } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { StaffRole } from '@houselights/contracts/staff';
import { createAction } from '@reduxjs/toolkit';
import { put } from 'typed-redux-saga';
import { request, service } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import { announce, defineChanges, goOnAfter, takeForm, takePress } from '../changes';
import { USERS } from './runningSagas';

const ORDERS = '/api/admin/orders';

/** `id` is the person's. */
type About<More = object> = { id: string } & More;
type OfRow = About<{ rowId: string }>;
type Grant = About<{ itemIds: string[] }>;
type Correction = About<{ email: string }>;
type RoleChange = About<{ role: StaffRole; holds: boolean }>;
type Erasure = About<{ giveUp: Remainder }>;

export const personEvents = {
  checkAsked: createAction<string>('person/checkAsked'),
  receiptAsked: createAction<string>('person/receiptAsked'),
  accessGiven: createAction<Grant>('person/accessGiven'),
  accessRemoved: createAction<OfRow>('person/accessRemoved'),
  resendAsked: createAction<OfRow>('person/resendAsked'),
  linkAsked: createAction<string>('person/linkAsked'),
  addressCorrected: createAction<Correction>('person/addressCorrected'),
  logOutAsked: createAction<string>('person/logOutAsked'),
  roleToggled: createAction<RoleChange>('person/roleToggled'),
  exportAsked: createAction<string>('person/exportAsked'),
  erasureConfirmed: createAction<Erasure>('person/erasureConfirmed'),
};

function* checkOrder(id: string): Generator {
  const { data } = yield* request<Answer<'orderChecked'>>({
    method: 'POST',
    url: `${ORDERS}/${id}/check`,
  });
  if (data.status === 'paid' || data.status === 'shipped')
    return yield* announce(t('It was paid, and is now theirs.'));
  const message =
    data.status === 'refunded'
      ? t('It was paid, and has been refunded.')
      : t('The card processor has no finished payment for this order.');
  yield* put(toastShown('info', message));
  yield* announce();
}

function* mail(url: string): Generator {
  yield* request({ method: 'POST', url });
  yield* announce(t('The mail is on its way.'));
}

function* giveAccess({ id, ...data }: Grant): Generator {
  yield* request({ method: 'POST', url: `${USERS}/${id}/access`, data });
  yield* announce(t('They have access now.'));
}

function* removeAccess({ id, rowId }: OfRow): Generator {
  yield* request({ method: 'DELETE', url: `${USERS}/${id}/access/${rowId}` });
  yield* announce(t('The access is removed.'));
}

function* correctAddress({ id, ...data }: Correction): Generator {
  yield* request({ method: 'PUT', url: `${USERS}/${id}/email`, data });
  yield* announce(t('The address is corrected.'));
}

function* logOut(id: string): Generator {
  yield* request({ method: 'DELETE', url: `${USERS}/${id}/sessions` });
  yield* announce(t('They are logged out.'));
}

function* setRole({ id, role, holds }: RoleChange): Generator {
  yield* request({ method: holds ? 'PUT' : 'DELETE', url: `${USERS}/${id}/roles/${role}` });
  yield* announce();
}

function* exportAccount(id: string): Generator {
  const text = JSON.stringify(
    yield* request({ method: 'POST', url: `${USERS}/${id}/export` }),
    null,
    2,
  );
  (yield* service('saveFile'))(
    `account-${id}.json`,
    new Blob([text], { type: 'application/json' }),
  );
  yield* announce();
}

function* erase({ id, ...data }: Erasure): Generator {
  yield* goOnAfter(function* () {
    yield* request({ method: 'POST', url: `${USERS}/${id}/erase`, data });
    return '/admin/people';
  }, t('The account is erased.'));
}

export const personFeature = defineChanges('consolePerson', function* () {
  const events = personEvents;
  yield* takePress(events.checkAsked, checkOrder, (id) => id);
  yield* takePress(
    events.receiptAsked,
    (id) => mail(`${ORDERS}/${id}/receipt`),
    (id) => id,
  );
  yield* takeForm(events.accessGiven, giveAccess);
  yield* takePress(events.accessRemoved, removeAccess, ({ rowId }) => rowId);
  yield* takePress(
    events.resendAsked,
    ({ id, rowId }) => mail(`${USERS}/${id}/mails/${rowId}/resend`),
    ({ rowId }) => rowId,
  );
  yield* takePress(
    events.linkAsked,
    (id) => mail(`${USERS}/${id}/link`),
    () => 'link',
  );
  yield* takeForm(events.addressCorrected, correctAddress);
  yield* takePress(events.logOutAsked, logOut, () => 'devices');
  yield* takePress(events.roleToggled, setRole, ({ role }) => role);
  yield* takePress(events.exportAsked, exportAccount, () => 'export');
  yield* takePress(events.erasureConfirmed, erase, () => 'erase');
});
