import type { WatchReport } from '@houselights/contracts/insight';
import type { Playback } from '@houselights/contracts/media';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export type Stage =
  | { status: 'loading' | 'signedOut' | 'notEntitled' | 'waiting' }
  | { status: 'ready'; playback: Playback; positionS: number | null }
  | { status: 'full'; waitMs: number }
  | { status: 'failed'; message: string };

export interface Watch {
  kind: 'video' | 'program';
  id: string;
  preview: boolean;
}

const IDLE: { id: string | null; stage: Stage } = { id: null, stage: { status: 'loading' } };

export const playbackSlice = createSlice({
  name: 'playback',
  initialState: IDLE,
  reducers: {
    watchStarted: (_, { payload }: PayloadAction<Watch>) => ({ ...IDLE, id: payload.id }),
    watchEnded: () => IDLE,
    stageReached(state, { payload }: PayloadAction<Stage>) {
      state.stage = payload;
    },
  },
});

export const { watchStarted, watchEnded, stageReached } = playbackSlice.actions;
/** The way to a play page has begun. */
export const watchExpected = createAction<Watch>('playback/expected');
export const playbackAskedAgain = createAction('playback/askedAgain');
export const positionReached = createAction<{ id: string; positionS: number }>(
  'playback/positionReached',
);
export const timeWatched = createAction<{ id: string; report: WatchReport }>(
  'playback/timeWatched',
);
