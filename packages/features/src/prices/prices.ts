import { PRICE_MAX_AGE_MS } from '@houselights/contracts/constants';
import type { Prices } from '@houselights/contracts/prices';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { all, call, put, takeLeading } from 'typed-redux-saga';
import { failureOf } from '../http';
import { defineFeature, request, service, useFeature } from '../store';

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

function* refresh(): Generator {
  const local = yield* service('local');
  const clock = yield* service('clock');
  const tokenKey = `${(yield* service('site')).tokenSymbol}_PRICE`;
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
  try {
    const { token, bnb } = yield* all({
      token: call(() =>
        request<{ price: number; priceChange24h: number }>({
          url: '/api/buytoken/price',
          asGuest: true,
        }),
      ),
      bnb: call(() =>
        request<{ bnbPrice: number }>({ url: '/api/buytoken/bnb-price', asGuest: true }),
      ),
    });
    const fresh = {
      [tokenKey]: token.price,
      BNB_PRICE: bnb.bnbPrice,
      PRICE_CHANGE_24H: token.priceChange24h,
      LAST_UPDATED: clock.now(),
    };
    local.write(STORAGE_KEY, fresh);
    yield* put(slice.actions.pricesKnown(fieldsOf(fresh)));
  } catch (error) {
    failureOf(error);
  }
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
