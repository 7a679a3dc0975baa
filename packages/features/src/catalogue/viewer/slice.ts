import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export const UNTOUCHED: ViewerState = {
  favorite: false,
  entitled: false,
  owned: false,
  reminded: false,
  positionS: null,
};

export const viewerSlice = createSlice({
  name: 'viewer',
  /** By item id. */
  initialState: {} as Record<string, ViewerState>,
  reducers: {
    statesLoaded(states, { payload }: PayloadAction<Record<string, ViewerState>>) {
      Object.assign(states, payload);
    },
    viewerStateChanged(
      states,
      { payload: { id, ...changes } }: PayloadAction<{ id: string } & Partial<ViewerState>>,
    ) {
      states[id] = { ...UNTOUCHED, ...states[id], ...changes };
    },
  },
});

export const { statesLoaded, viewerStateChanged } = viewerSlice.actions;
export const itemsShown = createAction<string[]>('viewer/itemsShown');
export const favoriteToggled = createAction<Pick<Item, '_id'>>('viewer/favoriteToggled');
export const reminderToggled = createAction<Pick<Item, '_id' | 'title'>>('viewer/reminderToggled');
