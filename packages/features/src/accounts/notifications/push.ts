import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { PushState } from '@houselights/contracts/notifications';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { call, put, takeLatest, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { defineFeature, request, service, useFeature } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';
import { useUser } from '../session';
import { browserPush, type BrowserPush } from './browserPush';

const DEVICE = '/api/push/device';
/** Who turned push on in this browser. The next person to log in gets none until they ask. */
const OWNER_KEY = 'pushOwner';

const slice = createSlice({
  name: 'push',
  initialState: 'checking' as PushState,
  reducers: { moved: (_, { payload }: PayloadAction<PushState>) => payload },
});

const userSeen = createAction<string>('push/userSeen');
const switched = createAction<{ userId: string; on: boolean }>('push/switched');

function* browser(): SagaGenerator<BrowserPush> {
  return (yield* service('push')) ?? browserPush;
}

function* standing(userId: string): SagaGenerator<PushState> {
  const permission = (yield* browser()).permission();
  if (permission === 'unsupported') return permission;
  if (permission === 'denied') return 'blocked';
  const owner = (yield* service('local')).read(OWNER_KEY, (value) => typeof value === 'string');
  return permission === 'granted' && owner === userId ? 'on' : 'off';
}

/** False when the browser cannot reach its push service, or has none. */
function* register(): SagaGenerator<boolean> {
  const push = yield* browser();
  const { publicKey } = yield* request<Answer<'pushKey'>>({ url: '/api/push/key' });
  const subscription = yield* call(() => push.subscribe(publicKey).catch(() => null));
  if (!subscription) return false;
  const { endpoint, keys } = subscription;
  yield* request({ method: 'PUT', url: DEVICE, data: { endpoint, keys } });
  return true;
}

/** A subscription ends with its login, and a browser may replace it, so each visit sends it again. */
function* renew({ payload: userId }: PayloadAction<string>): Generator {
  const state = yield* standing(userId);
  yield* put(slice.actions.moved(state));
  try {
    if (state === 'on') yield* register();
  } catch (error) {
    failureOf(error);
  }
}

function* turnOn(userId: string): Generator {
  const push = yield* browser();
  if ((yield* call(() => push.ask())) !== 'granted') return;
  if (yield* register()) (yield* service('local')).write(OWNER_KEY, userId);
  else yield* put(toastShown('error', t('This browser could not reach its push service.')));
}

function* turnOff(): Generator {
  const push = yield* browser();
  yield* request({ method: 'DELETE', url: DEVICE });
  (yield* service('local')).remove(OWNER_KEY);
  // The server has forgotten it, so nothing comes even if this fails.
  yield* call(() => push.unsubscribe().catch(() => undefined));
}

const pushFeature = defineFeature({
  slice,
  needs: [toastsFeature],
  *saga() {
    yield* takeLatest(userSeen, renew);
    yield* takeLeading(switched, function* ({ payload: { userId, on } }) {
      yield* put(slice.actions.moved('busy'));
      try {
        yield* on ? turnOn(userId) : turnOff();
      } catch (error) {
        yield* put(toastShown('error', failureOf(error).message));
      }
      yield* put(slice.actions.moved(yield* standing(userId)));
    });
  },
});

export function usePush(): { push: PushState; onPush(on: boolean): void } {
  const [push, send] = useFeature(pushFeature);
  const userId = useUser()?.id;
  useEffect(() => {
    if (userId) send(userSeen(userId));
  }, [send, userId]);
  return { push, onPush: (on) => userId && send(switched({ userId, on })) };
}
