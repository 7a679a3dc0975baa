import type { Answer } from '@houselights/contracts/answers';
import { PRICE_MAX_AGE_MS } from '@houselights/contracts/constants';
import { DOLLAR } from '@houselights/contracts/currency';
import type { Prices } from '@houselights/contracts/prices';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { all, call, put, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { defineFeature, request, service, useFeature } from '../../runtime/store';

const STORAGE_KEY = 'priceData';

/** As stored: `<symbol>_PRICE`, `BNB_PRICE`, `PRICE_CHANGE_24H` and `LAST_UPDATED`. */
type PriceData = Record<string, number>;

const slice = createSlice({
  name: 'prices',
  initialState: null as Prices | null,
  reducers: { pricesKnown: (_, { payload }: PayloadAction<Prices>) => payload },
});

/** Fetches the prices if they are missing or old. */
export const pricesWanted = createAction('prices/wanted');

/** Null when the call fails: a missing price shows no message. */
function* ask<T>(url: string): SagaGenerator<T | null> {
  try {
    return yield* request<T>({ url, asGuest: true });
  } catch (error) {
    failureOf(error);
    return null;
  }
}

function* refresh(): Generator {
  const local = yield* service('local');
  const clock = yield* service('clock');
  const { tokenSymbol, tokens, currency = DOLLAR } = yield* service('site');
  if (tokens === false) return;
  // So that prices stored in another currency are not taken for these.
  const tokenKey = `${tokenSymbol}_PRICE${currency === DOLLAR ? '' : `_${currency}`}`;
  const fieldsOf = (data: PriceData | null) => ({
    tokenUsd: Number(data?.[tokenKey]),
    bnbUsd: Number(data?.BNB_PRICE),
    change24hPercent: Number(data?.PRICE_CHANGE_24H),
  });
  const stored = local.read(STORAGE_KEY, (value): value is PriceData => {
    const { tokenUsd, bnbUsd, change24hPercent } = fieldsOf(value as PriceData | null);
    return tokenUsd > 0 && bnbUsd > 0 && Number.isFinite(change24hPercent);
  });
  if (stored) yield* put(slice.actions.pricesKnown(fieldsOf(stored)));
  // A date in the future means that the clock was set back.
  if (Math.abs(clock.now() - Number(stored?.LAST_UPDATED)) <= PRICE_MAX_AGE_MS) return;
  const { token, bnb } = yield* all({
    token: call(() => ask<Answer<'tokenPrice'>>('/api/buytoken/price')),
    bnb: call(() => ask<Answer<'bnbPrice'>>('/api/buytoken/bnb-price')),
  });
  if (!token) return;
  const bnbUsd = bnb?.bnbPrice ?? stored?.BNB_PRICE ?? null;
  const change24hPercent = token.priceChange24h;
  yield* put(slice.actions.pricesKnown({ tokenUsd: token.price, bnbUsd, change24hPercent }));
  // Half an answer is shown but not stored, so that the next occasion asks again.
  if (!bnb) return;
  local.write(STORAGE_KEY, {
    [tokenKey]: token.price,
    BNB_PRICE: bnb.bnbPrice,
    PRICE_CHANGE_24H: change24hPercent,
    LAST_UPDATED: clock.now(),
  });
}

export const pricesFeature = defineFeature({
  slice,
  *saga() {
    yield* takeLeading(pricesWanted, refresh);
    yield* put(pricesWanted());
  },
});

/** Null until they are known. */
export function usePrices(): Prices | null {
  return useFeature(pricesFeature)[0];
}
