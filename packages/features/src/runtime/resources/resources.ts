import type { Loadable } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Task } from 'redux-saga';
import { all, call, cancel, fork, put, select, takeEvery } from 'typed-redux-saga';
import { failureOf } from '../http';
import { defineFeature, request } from '../store';

export const LOADING = { status: 'loading' } as const;

interface Entry {
  /** How many hooks show it: it goes with the last. A list counts none, so that Back finds it as long as it was. */
  users: number;
  /** A list's data is its pages, by number. */
  loadable: Loadable<unknown>;
  /** How the latest reading stands, which `loadable` hides once it has data. */
  reading: Loadable<unknown>['status'];
}

const unread = (): Entry => ({ users: 0, loadable: LOADING, reading: 'loading' });

const slice = createSlice({
  name: 'resources',
  /** The one cache of what was read from the server, by address. */
  initialState: {} as Record<string, Entry>,
  reducers: {
    resourceShown(state, { payload }: PayloadAction<string>) {
      (state[payload] ??= unread()).users += 1;
    },
    resourceHidden(state, { payload }: PayloadAction<string>) {
      const entry = state[payload];
      if (entry && --entry.users === 0) Reflect.deleteProperty(state, payload);
    },
    resourceAsked(state, { payload }: PayloadAction<string>) {
      const entry = state[payload];
      if (!entry) return;
      entry.reading = 'loading';
      if (entry.loadable.status === 'failed') entry.loadable = LOADING;
    },
    listBegan(state, { payload }: PayloadAction<string>) {
      (state[payload] ??= unread()).reading = 'loading';
    },
    resourceLoaded(state, { payload }: PayloadAction<{ address: string; data: unknown }>) {
      const entry = state[payload.address];
      if (!entry) return;
      entry.reading = 'ready';
      entry.loadable = { status: 'ready', data: payload.data };
    },
    resourceFailed(state, { payload }: PayloadAction<{ address: string; message: string }>) {
      const entry = state[payload.address];
      if (!entry) return;
      entry.reading = 'failed';
      // What is already shown is better than an error.
      if (entry.loadable.status !== 'ready')
        entry.loadable = { status: 'failed', message: payload.message };
    },
  },
});

export const { resourceShown, resourceHidden, resourceAsked, resourceLoaded } = slice.actions;
/** Reads again every shown resource whose address starts with this. */
export const resourcesChanged = createAction<string>('resources/changed');
/**
 * Adds a page to the list whose address lacks only the page's number. With no `page`, reads again
 * the pages that it has, or its first.
 */
export const pagesAsked = createAction<{ address: string; page?: number }>('resources/pagesAsked');

export const pagesOf = (entry: Entry | undefined): object | undefined =>
  entry?.loadable.status === 'ready' ? (entry.loadable.data as object) : undefined;

function* load(address: string, read: () => Generator): Generator {
  try {
    yield* put(resourceLoaded({ address, data: yield* read() }));
  } catch (error) {
    yield* put(slice.actions.resourceFailed({ address, message: failureOf(error).message }));
  }
}

/** The pages arrive together, so that an item which has moved between two is never missing. */
function* readPages(
  address: string,
  entry: Entry | undefined,
  page: number | undefined,
): Generator {
  const held = pagesOf(entry) ?? {};
  // After a failure, those that it has may be an earlier visit's.
  const again = page === undefined || entry?.reading === 'failed' ? Object.keys(held) : [];
  const numbers = page === undefined ? again : [...again, page];
  const calls = (numbers.length > 0 ? numbers : [1]).map(
    (number) => [number, call(request, { url: `${address}${number}` })] as const,
  );
  return { ...held, ...(yield* all(Object.fromEntries(calls))) };
}

function* resourcesSaga(): Generator {
  const loads = new Map<string, Task>();
  function* loadAfresh(address: string, read: () => Generator): Generator {
    const earlier = loads.get(address);
    if (earlier) yield* cancel(earlier);
    loads.set(address, yield* fork(load, address, read));
  }

  yield* takeEvery([resourceShown, resourceAsked], ({ payload: url }: PayloadAction<string>) =>
    loadAfresh(url, () => request({ url })),
  );
  yield* takeEvery(pagesAsked, function* ({ payload: { address, page } }) {
    const entry = (yield* select(resourcesFeature.select))[address];
    if (page !== undefined && entry?.reading === 'loading') return;
    yield* put(slice.actions.listBegan(address));
    yield* loadAfresh(address, () => readPages(address, entry, page));
  });
  yield* takeEvery(resourcesChanged, function* ({ payload }) {
    for (const [address, { users }] of Object.entries(yield* select(resourcesFeature.select))) {
      if (users > 0 && address.startsWith(payload)) yield* put(resourceAsked(address));
    }
  });
}

export const resourcesFeature = defineFeature({ slice, saga: resourcesSaga });
