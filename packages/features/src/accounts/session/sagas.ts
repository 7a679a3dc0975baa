import type { LoginResponse, User } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import { ErrorCode } from '@houselights/contracts/api';
import { SIGN_OUT_THROTTLE_MS } from '@houselights/contracts/constants';
import { isLocalPath } from '@houselights/contracts/paths';
import {
  all,
  call,
  delay,
  put,
  race,
  select,
  take,
  takeEvery,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { modalsFeature, openModal } from '../../runtime/modals';
import { navigationFeature, returnAddress } from '../../runtime/navigation';
import { channelOf, defineFeature, request, service } from '../../runtime/store';
import { toastsFeature } from '../../runtime/toasts';
import {
  guestFound,
  sessionSlice,
  signedIn,
  signedOut,
  signOutAsked,
  signOutConfirmed,
  userChanged,
} from './slice';
import { DRAFTS_KEY, isUser, USER_KEY } from './storedUser';

/** A server that does not answer must not keep someone signed in on a shared computer. */
const SIGN_OUT_WAIT_MS = 5000;

/** Set from a sign-out until the server has heard of it: its cookie must not bring the session back. */
const SIGNING_OUT_KEY = 'signingOut';

/** The user, or null for a guest, once that is known. */
export function* currentUser(): SagaGenerator<User | null> {
  if ((yield* select(sessionFeature.select)).status === 'unknown')
    yield* take([signedIn, guestFound]);
  return (yield* select(sessionFeature.select)).user;
}

/** The user; for a guest, null after asking them to log in. */
export function* requireUser(): SagaGenerator<User | null> {
  const user = yield* currentUser();
  if (!user) yield* openModal({ kind: 'needAuth' });
  return user;
}

/** The same for what needs a proven address: someone who has only bought as a guest is asked too. */
export function* requireAccount(): SagaGenerator<User | null> {
  const user = yield* currentUser();
  if (user && !user.guest) return user;
  yield* openModal({ kind: 'needAuth' });
  return null;
}

/** Stores what a login answered. It does not navigate. */
export function* beginSession(login: LoginResponse, remember: boolean): SagaGenerator<User> {
  const { _id, accessToken, refreshToken: _inItsCookie, ...fields } = login;
  const user = { ...fields, id: _id };
  (yield* service('session')).begin(accessToken, remember);
  const local = yield* service('local');
  local.write(USER_KEY, user);
  local.remove(SIGNING_OUT_KEY);
  yield* put(signedIn(user));
  (yield* service('tabs')).announce('signedIn');
  return user;
}

/** Reads the user again, as after a purchase. A failure keeps what is known. */
export function* refreshUser(): SagaGenerator<void> {
  try {
    const { data } = yield* request<Answer<'user'>>({ url: '/api/user/me' });
    const known = (yield* select(sessionFeature.select)).user;
    if (!(yield* service('session')).accessToken()) return;
    yield* put(known?.id === data.id ? userChanged(data) : signedIn(data));
  } catch (error) {
    failureOf(error);
  }
}

/** Forgets the session here and in the other tabs, and reloads, which drops all that was the user's. */
export function* forgetSession(to?: string): SagaGenerator<void> {
  (yield* service('session')).clear();
  (yield* service('local')).remove(USER_KEY);
  yield* put(signedOut());
  (yield* service('tabs')).announce('signedOut');
  const address = to ?? (yield* returnAddress());
  (yield* service('navigation')).load(isLocalPath(address) ? address : '/');
}

function* revokeOnServer(): Generator {
  const local = yield* service('local');
  local.write(SIGNING_OUT_KEY, true);
  try {
    // By the refresh cookie if need be: an expired token is no reason to refresh first.
    const token = (yield* service('session')).accessToken();
    const headers = token ? { 'X-Auth-Token': token } : undefined;
    yield* request({
      method: 'POST',
      url: '/api/auth/sign-out',
      asGuest: true,
      headers,
      keepalive: true,
    });
    local.remove(SIGNING_OUT_KEY);
  } catch (error) {
    failureOf(error);
  }
}

function* signOut({ payload }: ReturnType<typeof signOutConfirmed>): Generator {
  (yield* service('local')).remove(DRAFTS_KEY);
  function* work(): Generator {
    yield* race([call(revokeOnServer), delay(SIGN_OUT_WAIT_MS)]);
    yield* forgetSession(payload.to);
  }
  yield* all([call(work), delay(SIGN_OUT_THROTTLE_MS)]);
}

/** Browsers drop what scripts have stored long before the HttpOnly cookie, which is enough by itself. */
function* resumeFromCookie(): Generator {
  const session = yield* service('session');
  if ((yield* service('local')).read(SIGNING_OUT_KEY, (value) => value === true))
    return yield* revokeOnServer();
  try {
    const call = { method: 'POST', url: '/api/auth/resume', asGuest: true } as const;
    const { data } = yield* request<Answer<'resumed'>>(call);
    if (data && !session.accessToken()) session.begin(data.accessToken, data.remember);
  } catch (error) {
    failureOf(error);
  }
}

function* restoreSession(): Generator {
  const [local, session] = [yield* service('local'), yield* service('session')];
  if (!session.accessToken()) yield* resumeFromCookie();
  if (!session.accessToken()) {
    // The session cookie went with the browser, so the rest of the user goes too.
    if (local.read(USER_KEY, isUser)) yield* put(signedOut());
    local.remove(USER_KEY);
    yield* put(guestFound());
    return;
  }
  const stored = local.read(USER_KEY, isUser);
  if (stored) yield* put(signedIn(stored));
  yield* refreshUser();
  if ((yield* select(sessionFeature.select)).status === 'unknown') yield* put(guestFound());
}

function* followOtherTab({ event }: { event: string }): Generator {
  const { user } = yield* select(sessionFeature.select);
  const stored = (yield* service('local')).read(USER_KEY, isUser);
  if (event === 'signedIn' && (!user || user.id === stored?.id)) yield* restoreSession();
  else if (user && (event === 'signedIn' || event === 'signedOut'))
    (yield* service('navigation')).load();
}

function* sessionSaga(): Generator {
  yield* takeEvery([signedIn, userChanged], function* () {
    const { user } = yield* select(sessionFeature.select);
    if (user && (yield* service('session')).accessToken())
      (yield* service('local')).write(USER_KEY, user);
  });
  yield* takeLeading(signOutAsked, function* () {
    const guest = (yield* select(sessionFeature.select)).user?.guest;
    const props = guest && { props: { guestEmail: guest.email } };
    if ((yield* openModal({ kind: 'signOut', ...props })) === 'success')
      yield* put(signOutConfirmed({}));
  });
  yield* takeLeading(signOutConfirmed, signOut);
  const session = yield* service('session');
  yield* takeEvery(
    channelOf<undefined>((emit) => session.onEnded(() => emit(undefined))),
    function* () {
      if (session.accessToken())
        yield* forgetSession(`/login?error-code=${ErrorCode.sessionRevoked}`);
    },
  );
  yield* takeEvery(channelOf((yield* service('tabs')).listen), followOtherTab);
  yield* restoreSession();
}

export const sessionFeature = defineFeature({
  slice: sessionSlice,
  saga: sessionSaga,
  needs: [navigationFeature, modalsFeature, toastsFeature],
});
