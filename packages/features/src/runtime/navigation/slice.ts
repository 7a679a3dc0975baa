import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export interface Visit {
  /** The path, query and hash. */
  address: string;
  /** Whether a login should come back here. */
  remembered: boolean;
}

export const navigationSlice = createSlice({
  name: 'navigation',
  initialState: { lastAuthUrl: null as string | null },
  reducers: {
    authUrlRemembered(state, { payload }: PayloadAction<string>) {
      state.lastAuthUrl = payload;
    },
  },
});

export const { authUrlRemembered } = navigationSlice.actions;
export const navigated = createAction<Visit>('navigation/navigated');
/** Another page has begun to load. */
export const pageAsked = createAction('navigation/pageAsked');
/** Comes before anything that the next page does, and not for a change of query alone. */
export const pageLeft = createAction('navigation/pageLeft');
export const notFoundShown = createAction('navigation/notFoundShown');
export const notFoundLeft = createAction('navigation/notFoundLeft');
export const chunkFailed = createAction('navigation/chunkFailed');
