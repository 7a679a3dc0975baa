import type { ModalOutcome, ModalRequest } from '@houselights/contracts/modals';
import { createSlice, nanoid, type PayloadAction } from '@reduxjs/toolkit';

export type QueuedModal = ModalRequest & { id: string };

export const modalsSlice = createSlice({
  name: 'modals',
  initialState: { queue: [] as QueuedModal[] },
  reducers: {
    modalRequested: {
      prepare: (request: ModalRequest) => ({ payload: { ...request, id: nanoid() } }),
      reducer(state, { payload }: PayloadAction<QueuedModal>) {
        state.queue.push(payload);
      },
    },
    modalEnded(state, { payload }: PayloadAction<{ id: string; outcome: ModalOutcome }>) {
      state.queue = state.queue.filter(({ id }) => id !== payload.id);
    },
  },
});

export const { modalRequested, modalEnded } = modalsSlice.actions;
