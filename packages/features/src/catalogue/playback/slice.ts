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

/** A video's addresses and position, asked for before Play was pressed. */
export interface Cue {
  id: string;
  playback: Playback;
  positionS: number | null;
}

const IDLE: { id: string | null; stage: Stage; cue: Cue | null } = {
  id: null,
  stage: { status: 'loading' },
  cue: null,
};

export const playbackSlice = createSlice({
  name: 'playback',
  initialState: IDLE,
  reducers: {
    watchStarted: ({ cue }, { payload }: PayloadAction<Watch>) => ({
      ...IDLE,
      id: payload.id,
      cue,
    }),
    watchEnded: () => IDLE,
    stageReached(state, { payload }: PayloadAction<Stage>) {
      state.stage = payload;
    },
    cueChanged(state, { payload }: PayloadAction<Cue | null>) {
      state.cue = payload;
    },
  },
});

export const { watchStarted, watchEnded, stageReached, cueChanged } = playbackSlice.actions;
/** Play looks about to be pressed on the video with this id. */
export const playIntended = createAction<string>('playback/intended');
/** The way to a play page has begun. */
export const watchExpected = createAction<Watch>('playback/expected');
export const playbackAskedAgain = createAction('playback/askedAgain');
export const positionReached = createAction<{ id: string; positionS: number }>(
  'playback/positionReached',
);
export const timeWatched = createAction<{ id: string; report: WatchReport }>(
  'playback/timeWatched',
);
