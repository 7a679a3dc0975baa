import type { Answer } from '@houselights/contracts/answers';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { delay, put, race, take } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { pageLeft } from '../../runtime/navigation';
import { defineFeature, request, useFeature } from '../../runtime/store';

export const LIVE_CHECK_INTERVAL_MS = 60_000;

const slice = createSlice({
  name: 'liveActive',
  initialState: null as boolean | null,
  reducers: { checked: (_, { payload }: PayloadAction<boolean>) => payload },
});

export const liveActiveFeature = defineFeature({
  slice,
  *saga() {
    for (;;) {
      yield* race([take(pageLeft), delay(LIVE_CHECK_INTERVAL_MS)]);
      try {
        const { active } = yield* request<Answer<'liveActive'>>({
          url: '/api/live/active',
          asGuest: true,
        });
        yield* put(slice.actions.checked(active));
      } catch (error) {
        failureOf(error);
      }
    }
  },
});

/** Whether any show is on air: as the page was served, then as checked on each navigation and every minute. */
export function useLiveActive(served: boolean): boolean {
  return useFeature(liveActiveFeature)[0] ?? served;
}
