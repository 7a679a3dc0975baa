import { DEFAULT_COUNTRY } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import { DOLLAR } from '@houselights/contracts/currency';
import { DEFAULT_CURRENCY, type Currency } from '@houselights/contracts/prices';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useMemo } from 'react';
import {
  call,
  put,
  select,
  take,
  takeEvery,
  takeLatest,
  type SagaGenerator,
} from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { pageLeft } from '../../runtime/navigation';
import { currentUser, sessionFeature, signedIn, signedOut, userChanged } from '../session';
import { defineFeature, request, service, useFeature } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';

export const CURRENCY_MAX_AGE_MS = 6 * 60 * 60 * 1000;
const STORAGE_KEY = 'currency';

interface Place {
  /** ISO 3166-1 alpha-2. */
  country: string;
  currency: Currency;
  /** Whose account it came from; null for a guest's. */
  userId: string | null;
}

const NOWHERE: Place = { country: DEFAULT_COUNTRY.code, currency: DEFAULT_CURRENCY, userId: null };

const slice = createSlice({
  name: 'currency',
  initialState: { place: NOWHERE, syncing: false },
  reducers: {
    syncStarted: (state) => ({ ...state, syncing: true }),
    placeSettled: (_, { payload }: PayloadAction<Place>) => ({ place: payload, syncing: false }),
  },
  extraReducers: (builder) =>
    builder.addCase(signedOut, () => ({ place: NOWHERE, syncing: false })),
});

const { syncStarted, placeSettled } = slice.actions;
export const countryPicked = createAction<string>('currency/countryPicked');

function isPlace(value: unknown): value is Place {
  const { country, currency } = (value ?? {}) as Partial<Place>;
  // Intl throws on a currency code of any other shape.
  return (
    typeof country === 'string' &&
    /^[A-Z]{3}$/.test(currency?.id ?? '') &&
    Number(currency?.value) > 0
  );
}

function* settle(place: Place): Generator {
  (yield* service('local')).write(STORAGE_KEY, place);
  yield* put(placeSettled(place));
}

function* guestPlace(country?: string): SagaGenerator<Place> {
  const found = yield* request<Answer<'countryChanged' | 'location'>>(
    country
      ? { method: 'PUT', url: '/api/user/changeCountry', data: { country }, asGuest: true }
      : { url: '/api/user/location', asGuest: true },
  );
  return {
    country: 'country' in found ? found.country : found.country_code,
    currency: found.currency,
    userId: null,
  };
}

/** A user's currency follows their account; a guest's follows their choice, or else their network. */
function* sync(): Generator {
  const user = yield* currentUser();
  const stored = (yield* service('local')).read(STORAGE_KEY, isPlace);
  const isOwn = stored?.userId === (user?.id ?? null) && (!user || stored.country === user.country);
  const known = isOwn ? stored : undefined;
  const { currency: base = DOLLAR } = yield* service('site');
  // A rate from before the site changed its currency is as good as none.
  const syncedAtMs = (known?.currency.base ?? DOLLAR) === base ? known?.currency.lastSync : 0;
  const ageMs = (yield* service('clock')).now() - (syncedAtMs ?? 0);
  yield* put(placeSettled(known ?? NOWHERE));
  if (known && ageMs <= CURRENCY_MAX_AGE_MS) return;
  yield* put(syncStarted());
  try {
    if (!user) return yield* call(settle, yield* guestPlace(known?.country));
    const { currency } = yield* request<Answer<'currency'>>({ url: '/api/user/currency' });
    yield* settle({ country: user.country, currency, userId: user.id });
  } catch (error) {
    failureOf(error);
    yield* put(placeSettled(known ?? NOWHERE));
  }
}

function* pick({ payload: country }: PayloadAction<string>): Generator {
  try {
    yield* settle(yield* guestPlace(country));
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  }
}

/** Waits until the currency has been read, or has failed to be. */
export function* currencySynced(): SagaGenerator<void> {
  if ((yield* select(currencyFeature.select)).syncing) yield* take([placeSettled, signedOut]);
}

const syncAsked = createAction('currency/syncAsked');

export const currencyFeature = defineFeature({
  slice,
  needs: [sessionFeature],
  *saga(): Generator {
    yield* takeEvery(signedOut, function* () {
      (yield* service('local')).remove(STORAGE_KEY);
    });
    yield* takeEvery(userChanged, function* ({ payload: { country } }) {
      if (country && country !== (yield* select(currencyFeature.select)).place.country)
        yield* put(syncAsked());
    });
    // The site's currency, where it only stands in for a rate that could not be had.
    yield* takeEvery(pageLeft, function* () {
      const { place, syncing } = yield* select(currencyFeature.select);
      if (!syncing && !place.currency.lastSync) yield* put(syncAsked());
    });
    // One watcher, so that a slow guess at the country never overrules a choice or a login.
    yield* takeLatest(
      [syncAsked, signedIn, countryPicked],
      function* (action: PayloadAction<unknown>) {
        const isChoice = countryPicked.match(action) && !(yield* currentUser());
        yield* isChoice ? pick(action) : sync();
      },
    );
    yield* put(syncAsked());
  },
});

/** A site that cannot place a visitor says the United States, which their clock may belie. */
export const isDoubtful = (country: string, timeZone: string): boolean =>
  country === DEFAULT_COUNTRY.code && !/^(America\/|US\/|Pacific\/Honolulu)/.test(timeZone);

/** Only a site in another currency has dollars to estimate, and only for who may well use them. */
const shownAt = ({ country, currency }: Place): Currency =>
  currency.base && isDoubtful(country, new Intl.DateTimeFormat().resolvedOptions().timeZone)
    ? DEFAULT_CURRENCY
    : currency;

export function useCurrency(): {
  country: string;
  currency: Currency;
  pickCountry(code: string): void;
} {
  const [{ place }, send] = useFeature(currencyFeature);
  return {
    country: place.country,
    currency: useMemo(() => shownAt(place), [place]),
    pickCountry: (code) => send(countryPicked(code)),
  };
}
