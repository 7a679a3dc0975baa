import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import { MAX_SEARCH_LENGTH, type Item } from '@houselights/contracts/catalogue';
import { RECENT_SEARCH_FETCH_LIMIT, RECENT_SEARCHES_KEPT } from '@houselights/contracts/constants';
import { itemPath } from '@houselights/contracts/paths';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { delay, put, select, takeEvery, takeLatest } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { navigate } from '../../runtime/navigation';
import { panelClosed, panelsFeature } from '../../runtime/panels';
import { defineFeature, request, service } from '../../runtime/store';

export const TYPING_PAUSE_MS = 150;
const RECENT_KEY = 'recentSearches';

export interface SearchState {
  query: string;
  results: Loadable<Item[]>;
  recentSearches: string[];
  suggestions: Item[];
}

const initialState: SearchState = {
  query: '',
  results: { status: 'loading' },
  recentSearches: [],
  suggestions: [],
};

const slice = createSlice({
  name: 'search',
  initialState,
  reducers: {
    queryTyped(state, { payload }: PayloadAction<string>) {
      state.results = { status: 'loading' };
      state.query = payload;
    },
    changed: (state, { payload }: PayloadAction<Partial<SearchState>>) => ({
      ...state,
      ...payload,
    }),
  },
});

export const { queryTyped } = slice.actions;
const { changed } = slice.actions;
export const resultChosen = createAction<Item>('search/resultChosen');
export const recentCleared = createAction('search/recentCleared');

function* find({ payload }: ReturnType<typeof queryTyped>): Generator {
  const q = [...payload.trim()].slice(0, MAX_SEARCH_LENGTH / 2).join('');
  if (q === '') return;
  yield* delay(TYPING_PAUSE_MS);
  try {
    const { data } = yield* request<Answer<'items'>>({ url: '/api/search', params: { q } });
    yield* put(changed({ results: { status: 'ready', data } }));
  } catch (error) {
    yield* put(changed({ results: { status: 'failed', message: failureOf(error).message } }));
  }
}

function* keepRecent(recentSearches: string[]): Generator {
  yield* put(changed({ recentSearches }));
  (yield* service('tabStorage')).write(RECENT_KEY, recentSearches);
}

function* choose({ payload }: ReturnType<typeof resultChosen>): Generator {
  const { query, recentSearches } = yield* select(searchFeature.select);
  const typed = query.trim();
  const others = recentSearches.filter((recent) => recent.toLowerCase() !== typed.toLowerCase());
  if (typed) yield* keepRecent([typed, ...others].slice(0, RECENT_SEARCHES_KEPT));
  yield* put(panelClosed());
  yield* put(queryTyped(''));
  yield* navigate(itemPath(payload));
}

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((text) => typeof text === 'string');

function* searchSaga(): Generator {
  yield* takeLatest(queryTyped, find);
  yield* takeEvery(resultChosen, choose);
  yield* takeEvery(recentCleared, () => keepRecent([]));
  yield* put(
    changed({ recentSearches: (yield* service('tabStorage')).read(RECENT_KEY, isTexts) ?? [] }),
  );
  try {
    // eslint-disable-next-line words/no-bare-string -- The API's own name.
    const params = { contentType: 'Video', limit: RECENT_SEARCH_FETCH_LIMIT };
    yield* put(
      changed({
        suggestions: (yield* request<Answer<'items'>>({ url: '/api/search/recent', params })).data,
      }),
    );
  } catch (error) {
    failureOf(error);
  }
}

export const searchFeature = defineFeature({ slice, saga: searchSaga, needs: [panelsFeature] });
