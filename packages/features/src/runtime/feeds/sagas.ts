import type { Feed, Page } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  all,
  call,
  put,
  race,
  select,
  take,
  takeEvery,
  type SagaGenerator,
} from 'typed-redux-saga';
import type { Action } from 'redux';
import { failureOf } from '../http';
import { defineFeature, request } from '../store';

export interface Entry {
  _id: string;
}

export interface StoredFeed {
  /** By page number. A page that came with the route is not among them. */
  pages: Record<number, Page<Entry>>;
  status: Feed<Entry>['status'];
}

type Loaded = PayloadAction<{ address: string; pages: StoredFeed['pages'] }>;

const slice = createSlice({
  name: 'feeds',
  /** By address. They outlast their page, so that Back finds the list as long as it was. */
  initialState: {} as Record<string, StoredFeed>,
  reducers: {
    loadBegan(state, { payload }: PayloadAction<string>) {
      (state[payload] ??= { pages: {}, status: 'loading' }).status = 'loading';
    },
    pagesLoaded(state, { payload: { address, pages } }: Loaded) {
      state[address] = { pages: { ...state[address]?.pages, ...pages }, status: 'ready' };
    },
    loadFailed(state, { payload }: PayloadAction<string>) {
      state[payload] = { pages: state[payload]?.pages ?? {}, status: 'failed' };
    },
  },
});

export const pageAsked = createAction<{ address: string; page: number }>('feeds/pageAsked');
/** Reads again the pages that a feed has, or its first, showing the old ones meanwhile. */
export const feedRefreshed = createAction<string>('feeds/refreshed');

function* fetchPages(address: string, numbers: number[]): SagaGenerator<void> {
  const url = (page: number): string =>
    `${address}${address.includes('?') ? '&' : '?'}page=${page}`;
  yield* put(slice.actions.loadBegan(address));
  try {
    const pages = yield* all(
      Object.fromEntries(
        numbers.map((page) => [page, call(request<Page<Entry>>, { url: url(page) })]),
      ),
    );
    yield* put(slice.actions.pagesLoaded({ address, pages }));
  } catch (error) {
    failureOf(error);
    yield* put(slice.actions.loadFailed(address));
  }
}

function* load(address: string, numbers: number[]): SagaGenerator<void> {
  const outdates = (action: Action): boolean =>
    feedRefreshed.match(action) && action.payload === address;
  yield* race([call(fetchPages, address, numbers), take(outdates)]);
}

export const feedsFeature = defineFeature({
  slice,
  *saga(): Generator {
    yield* takeEvery(pageAsked, function* ({ payload: { address, page } }) {
      const feed = (yield* select(feedsFeature.select))[address];
      if (feed?.status !== 'loading') yield* load(address, [page]);
    });
    yield* takeEvery(feedRefreshed, function* ({ payload }) {
      const held = Object.keys((yield* select(feedsFeature.select))[payload]?.pages ?? {}).map(
        Number,
      );
      yield* load(payload, held.length > 0 ? held : [1]);
    });
  },
});
