import type { Loadable } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback, useEffect } from 'react';
import { useSelector } from 'react-redux';
import type { Task } from 'redux-saga';
import { cancel, fork, put, select, takeEvery } from 'typed-redux-saga';
import { failureOf } from '../http';
import { defineFeature, request, useSend, type RootState } from '../store';

const LOADING = { status: 'loading' } as const;

const slice = createSlice({
  name: 'resources',
  /** By address, for as long as something shows it. */
  initialState: {} as Record<string, { users: number; loadable: Loadable<unknown> }>,
  reducers: {
    resourceShown(state, { payload }: PayloadAction<string>) {
      (state[payload] ??= { users: 0, loadable: LOADING }).users += 1;
    },
    resourceHidden(state, { payload }: PayloadAction<string>) {
      const entry = state[payload];
      if (entry && --entry.users === 0) Reflect.deleteProperty(state, payload);
    },
    resourceAsked(state, { payload }: PayloadAction<string>) {
      const entry = state[payload];
      if (entry?.loadable.status === 'failed') entry.loadable = LOADING;
    },
    resourceLoaded(state, { payload }: PayloadAction<{ address: string; data: unknown }>) {
      const entry = state[payload.address];
      if (entry) entry.loadable = { status: 'ready', data: payload.data };
    },
    resourceFailed(state, { payload }: PayloadAction<{ address: string; message: string }>) {
      const entry = state[payload.address];
      // What is already shown is better than an error.
      if (entry && entry.loadable.status !== 'ready')
        entry.loadable = { status: 'failed', message: payload.message };
    },
  },
});

export const { resourceShown, resourceHidden, resourceAsked, resourceLoaded } = slice.actions;
/** Reads again every shown resource whose address starts with this. */
export const resourcesChanged = createAction<string>('resources/changed');

function* load(address: string): Generator {
  try {
    yield* put(resourceLoaded({ address, data: yield* request({ url: address }) }));
  } catch (error) {
    yield* put(slice.actions.resourceFailed({ address, message: failureOf(error).message }));
  }
}

function* resourcesSaga(): Generator {
  const loads = new Map<string, Task>();
  yield* takeEvery([resourceShown, resourceAsked], function* ({ payload }: PayloadAction<string>) {
    const earlier = loads.get(payload);
    if (earlier) yield* cancel(earlier);
    loads.set(payload, yield* fork(load, payload));
  });
  yield* takeEvery(resourcesChanged, function* ({ payload }) {
    for (const address of Object.keys(yield* select(resourcesFeature.select))) {
      if (address.startsWith(payload)) yield* put(resourceAsked(address));
    }
  });
}

export const resourcesFeature = defineFeature({ slice, saga: resourcesSaga });

export interface Resource<Body> {
  loadable: Loadable<Body>;
  /** Keeps showing what it has while it reads again. */
  reload(): void;
}

/** The answer of a GET call that is the user's own. With a null address it stays loading. */
export function useResource<Body>(address: string | null): Resource<Body> {
  const send = useSend(resourcesFeature);
  const loadable = useSelector(
    (state: RootState) => resourcesFeature.select(state)[address ?? '']?.loadable ?? LOADING,
  );
  useEffect(() => {
    if (address === null) return undefined;
    send(resourceShown(address));
    return () => send(resourceHidden(address));
  }, [send, address]);
  const reload = useCallback(
    () => address !== null && send(resourceAsked(address)),
    [send, address],
  );
  return { loadable: loadable as Loadable<Body>, reload };
}
