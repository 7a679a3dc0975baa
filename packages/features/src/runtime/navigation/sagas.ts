import { NOT_FOUND_REDIRECT_MS, STALE_CHUNK_GUARD_MS } from '@houselights/contracts/constants';
import { isLocalPath } from '@houselights/contracts/paths';
import {
  call,
  delay,
  put,
  race,
  select,
  take,
  takeEvery,
  takeLatest,
  type SagaGenerator,
} from 'typed-redux-saga';
import { defineFeature, service } from '../store';
import {
  authUrlRemembered,
  chunkFailed,
  navigated,
  navigationSlice,
  notFoundLeft,
  notFoundShown,
} from './slice';

const LAST_AUTH_URL = 'lastAuthUrl';
const RELOADED_AT = 'reloadedAt';

const isReturnAddress = (address: unknown): address is string =>
  isLocalPath(address) && !/^\/(login|signup)(?:[/?#]|$)/i.test(address);

/** Goes to a page of this site. Any other address is refused, and leads home. */
export function* navigate(address: string, options?: { replace?: boolean }): SagaGenerator<void> {
  const navigation = yield* service('navigation');
  yield* call(navigation.go, isLocalPath(address) ? address : '/', options);
}

/** Where a login leads: the last remembered address, else home. */
export function* returnAddress(): SagaGenerator<string> {
  return (yield* select(navigationFeature.select)).lastAuthUrl ?? '/';
}

export function* rememberAddress(address: string): SagaGenerator<void> {
  if (!isReturnAddress(address)) return;
  yield* put(authUrlRemembered(address));
  (yield* service('tabStorage')).write(LAST_AUTH_URL, address);
}

function* leaveNotFound(): Generator {
  const { left } = yield* race({ left: take(notFoundLeft), due: delay(NOT_FOUND_REDIRECT_MS) });
  if (!left) yield* navigate('/', { replace: true });
}

/** A new release has replaced the files that this page knows. The guard stops a loop when it has not. */
function* reloadOnce(): Generator {
  const storage = yield* service('tabStorage');
  const nowMs = (yield* service('clock')).now();
  const reloadedAt = storage.read(RELOADED_AT, (value) => typeof value === 'number');
  if (reloadedAt !== undefined && Math.abs(nowMs - reloadedAt) < STALE_CHUNK_GUARD_MS) return;
  storage.write(RELOADED_AT, nowMs);
  // A guard that is not stored would be forgotten by the very reload that it guards.
  if (storage.isSaved(RELOADED_AT)) (yield* service('navigation')).load();
}

function* navigationSaga(): Generator {
  const stored = (yield* service('tabStorage')).read(LAST_AUTH_URL, isReturnAddress);
  if (stored) yield* put(authUrlRemembered(stored));
  yield* takeEvery(navigated, function* ({ payload }) {
    if (payload.remembered) yield* rememberAddress(payload.address);
  });
  yield* takeLatest(notFoundShown, leaveNotFound);
  yield* takeEvery(chunkFailed, reloadOnce);
}

export const navigationFeature = defineFeature({ slice: navigationSlice, saga: navigationSaga });
