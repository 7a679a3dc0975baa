import { MESSAGE_SHOWN_MS } from '@houselights/contracts/constants';
import type { Toast } from '@houselights/contracts/modals';
import { createSlice, nanoid, type PayloadAction } from '@reduxjs/toolkit';
import { delay, put, takeEvery } from 'typed-redux-saga';
import { defineFeature, useFeature } from '../store';

const slice = createSlice({
  name: 'toasts',
  initialState: [] as Toast[],
  reducers: {
    toastShown: {
      prepare: (tone: Toast['tone'], message: string) => ({
        payload: { id: nanoid(), tone, message },
      }),
      reducer: (toasts, { payload }: PayloadAction<Toast>) => [
        ...toasts.filter(({ message }) => message !== payload.message),
        payload,
      ],
    },
    toastDismissed: (toasts, { payload }: PayloadAction<string>) =>
      toasts.filter(({ id }) => id !== payload),
  },
});

export const { toastShown } = slice.actions;
const { toastDismissed } = slice.actions;

export const toastsFeature = defineFeature({
  slice,
  *saga() {
    yield* takeEvery(toastShown, function* ({ payload }) {
      yield* delay(MESSAGE_SHOWN_MS);
      yield* put(toastDismissed(payload.id));
    });
  },
});

export function useToasts(): { toasts: Toast[]; onDismiss(id: string): void } {
  const [toasts, send] = useFeature(toastsFeature);
  return { toasts, onDismiss: (id) => send(toastDismissed(id)) };
}
