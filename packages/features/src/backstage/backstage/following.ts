import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { call, delay, put, race, take, takeEvery } from 'typed-redux-saga';
import type { Action } from 'redux';
import { failureOf } from '../../runtime/http';
import { resourceLoaded } from '../../runtime/resources';
import { defineFeature, request, useSend } from '../../runtime/store';

export const FOLLOW_EVERY_MS = 2000;

const slice = createSlice({
  name: 'following',
  initialState: null,
  reducers: {
    followingBegan: (_state, _address: PayloadAction<string>) => null,
    followingEnded: (_state, _address: PayloadAction<string>) => null,
  },
});
export const { followingBegan, followingEnded } = slice.actions;

function* poll(address: string): Generator {
  for (;;) {
    yield* delay(FOLLOW_EVERY_MS);
    try {
      yield* put(resourceLoaded({ address, data: yield* request({ url: address }) }));
    } catch (error) {
      // The next round makes up for it.
      failureOf(error);
    }
  }
}

export const followingFeature = defineFeature({
  slice,
  *saga(): Generator {
    yield* takeEvery(followingBegan, function* ({ payload }) {
      yield* race([
        call(poll, payload),
        take((action: Action) => followingEnded.match(action) && action.payload === payload),
      ]);
    });
  },
});

/** Keeps reading a shown resource again, for as long as the address is not null. */
export function useFollowing(address: string | null): void {
  const send = useSend(followingFeature);
  useEffect(() => {
    if (address === null) return undefined;
    send(followingBegan(address));
    return () => send(followingEnded(address));
  }, [send, address]);
}
