import { isLocalPath } from '@houselights/contracts/paths';
import { authorizationFailedMessage, type SessionStarted } from '@houselights/contracts/signIn';
import { select, type SagaGenerator } from 'typed-redux-saga';
import { currencySynced } from '../currency';
import { CallFailed } from '../../runtime/http';
import { navigate, returnAddress } from '../../runtime/navigation';
import { beginSession, sessionFeature } from '../session';
import { refreshSubscription } from '../sidePanel';
import { service } from '../../runtime/store';

type Answer = Partial<SessionStarted> | null | undefined;

/** Stores the user and the session, brings the subscription and the currency up to date, and moves on. */
export function* finishLogin(answer: Answer, address?: string): SagaGenerator<void> {
  if (!answer?.data?.accessToken)
    throw new CallFailed(401, { error: authorizationFailedMessage() });
  const wasGuest = (yield* select(sessionFeature.select)).user?.guest;
  yield* beginSession(answer.data, answer.remember ?? true);
  if (wasGuest) {
    // Loading afresh drops all that was read for the guest.
    const to = address ?? (yield* returnAddress());
    return (yield* service('navigation')).load(isLocalPath(to) ? to : '/');
  }
  yield* refreshSubscription();
  yield* currencySynced();
  yield* navigate(address ?? (yield* returnAddress()), { replace: true });
}

/** The same for a session that came by a link or a pairing, which may carry its own way back. */
export function* adoptSession(answer: Answer): SagaGenerator<void> {
  const isOnHome = (yield* service('navigation')).current() === '/';
  yield* finishLogin(answer, answer?.returnTo ?? (isOnHome ? '/discover' : '/'));
}
