import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeLatest } from 'typed-redux-saga';
import { openModal } from '../../runtime/modals';
import { navigate, rememberAddress } from '../../runtime/navigation';
import { sessionFeature } from '../session';
import { defineFeature, service, type RootState } from '../../runtime/store';
import { verdictOf, type RouteMeta, type Verdict } from './verdict';

const ASKED_KEY = 'interestsAsked';

const slice = createSlice({
  name: 'guards',
  /** The users who have been sent to choose their interests from this browser; null until read. */
  initialState: { asked: null as string[] | null },
  reducers: {
    askedChanged(state, { payload }: PayloadAction<string[]>) {
      state.asked = payload;
    },
  },
});

export const verdictReached = createAction<{ verdict: Verdict; address: string }>(
  'guards/verdictReached',
);

export function selectVerdict(state: RootState, meta: RouteMeta): Verdict {
  const session = sessionFeature.select(state);
  const { asked } = guardsFeature.select(state);
  return verdictOf(meta, {
    session,
    interestsAsked: asked?.includes(session.user?.id ?? '') ?? true,
  });
}

function* markAsked(): Generator {
  const { user } = yield* select(sessionFeature.select);
  const asked = [...((yield* select(guardsFeature.select)).asked ?? []), user?.id ?? ''];
  yield* put(slice.actions.askedChanged(asked));
  (yield* service('local')).write(ASKED_KEY, asked);
}

function* followVerdict({
  payload: { verdict, address },
}: ReturnType<typeof verdictReached>): Generator {
  if (verdict === 'allow' || verdict === 'wait') return;
  yield* rememberAddress(address);
  if (verdict === 'locked') yield* openModal({ kind: 'needAuth' });
  else if (verdict === 'login') yield* navigate('/login', { replace: true });
  else {
    yield* navigate('/user-interests', { replace: true });
    yield* markAsked();
  }
}

export const guardsFeature = defineFeature({
  slice,
  needs: [sessionFeature],
  *saga(): Generator {
    const isList = (value: unknown): value is string[] => Array.isArray(value);
    yield* put(slice.actions.askedChanged((yield* service('local')).read(ASKED_KEY, isList) ?? []));
    yield* takeLatest(verdictReached, followVerdict);
  },
});
