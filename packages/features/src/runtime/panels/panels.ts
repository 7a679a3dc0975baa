import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { modalRequested } from '../modals';
import { pageLeft } from '../navigation';
import { defineFeature, useFeature } from '../store';

export type Panel = 'search' | 'more' | 'account';

const slice = createSlice({
  name: 'panels',
  initialState: null as Panel | null,
  reducers: {
    panelOpened: (_, { payload }: PayloadAction<Panel>) => payload,
    panelClosed: () => null,
  },
  extraReducers: (builder) =>
    builder.addCase(pageLeft, () => null).addCase(modalRequested, () => null),
});

export const { panelOpened, panelClosed } = slice.actions;
export const panelsFeature = defineFeature({ slice });

/** The search overlay and the side panels. One is open at a time, until the path changes. */
export function usePanels(): { shown: Panel | null; open(panel: Panel): void; close(): void } {
  const [shown, send] = useFeature(panelsFeature);
  return { shown, open: (panel) => send(panelOpened(panel)), close: () => send(panelClosed()) };
}
