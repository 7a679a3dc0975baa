import type { Country } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback } from 'react';
import { put, select, takeLeading } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { defineFeature, request, useFeature } from '../../runtime/store';

type Countries = Loadable<Country[]> | null;

const slice = createSlice({
  name: 'countries',
  initialState: null as Countries,
  reducers: { listMoved: (_, { payload }: PayloadAction<Countries>) => payload },
});

const { listMoved } = slice.actions;
export const countriesAsked = createAction('countries/asked');

function* load(): Generator {
  if ((yield* select(countriesFeature.select))?.status === 'ready') return;
  yield* put(listMoved({ status: 'loading' }));
  try {
    const { result } = yield* request<Answer<'countries'>>({
      url: '/api/user/countries',
      asGuest: true,
    });
    yield* put(listMoved({ status: 'ready', data: result }));
  } catch (error) {
    yield* put(listMoved(failureOf(error)));
  }
}

export const countriesFeature = defineFeature({
  slice,
  *saga(): Generator {
    yield* takeLeading(countriesAsked, load);
  },
});

/** The list behind every country picker. It is fetched when one is first opened. */
export function useCountries(): { countries: Countries; onLoadCountries(): void } {
  const [countries, send] = useFeature(countriesFeature);
  return { countries, onLoadCountries: useCallback(() => send(countriesAsked()), [send]) };
}
