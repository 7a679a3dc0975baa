import type { Program } from '@houselights/contracts/catalogue';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** How much of the live show this visit has had. */
export type Seen = 'nothing' | 'live' | 'the end';

interface Loaded {
  id: string;
  /** As the page was loaded. The room's is newer. */
  state: Program['state'];
}

interface Visit {
  loaded: Loaded | null;
  tookStage: boolean;
  seen: Seen;
}

const AWAY: Visit = { loaded: null, tookStage: false, seen: 'nothing' };

export const showSlice = createSlice({
  name: 'show',
  initialState: AWAY,
  reducers: {
    /** Again whenever its page is read again, which does not start the visit over. */
    showLoaded: (visit, { payload }: PayloadAction<Loaded>) => void (visit.loaded = payload),
    showLeft: () => AWAY,
    stageTaken: (visit) => void (visit.tookStage = true),
    playerEnded: (visit) => void (visit.seen = 'the end'),
    seenChanged: (visit, { payload }: PayloadAction<Seen>) => void (visit.seen = payload),
  },
});

export const showActions = showSlice.actions;
