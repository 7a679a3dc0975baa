import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import type {
  NotificationChoice,
  NotificationChoices,
  PushState,
} from '@houselights/contracts/notifications';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { buffers } from 'redux-saga';
import { actionChannel, put, take } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import {
  resourceLoaded,
  resourcesChanged,
  resourcesFeature,
  useData,
} from '../../runtime/resources';
import { defineFeature, request, useFeature } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';
import { usePush } from './push';

const CHOICES = '/api/notifications/choices';

const slice = createSlice({
  name: 'notificationChoices',
  /** Those that are not saved yet, oldest first. */
  initialState: [] as NotificationChoice[],
  reducers: {
    chosen: (waiting, { payload }: PayloadAction<NotificationChoice>) => [...waiting, payload],
    settled: (waiting) => waiting.slice(1),
  },
});

const choicesFeature = defineFeature({
  slice,
  needs: [resourcesFeature, toastsFeature],
  // One at a time, so that the last press of a box is also the last to arrive.
  *saga() {
    const presses = yield* actionChannel<PayloadAction<NotificationChoice>>(
      slice.actions.chosen.type,
      buffers.expanding(),
    );
    for (;;) {
      const { payload } = yield* take(presses);
      try {
        const data = yield* request<Answer<'notificationChoices'>>({
          method: 'PATCH',
          url: CHOICES,
          data: payload,
        });
        yield* put(resourceLoaded({ address: CHOICES, data }));
      } catch (error) {
        yield* put(toastShown('error', failureOf(error).message));
        yield* put(resourcesChanged(CHOICES));
      }
      yield* put(slice.actions.settled());
    }
  },
});

const withChoice = (
  all: NotificationChoices,
  { kind, way, on }: NotificationChoice,
): NotificationChoices => ({
  ...all,
  [kind]: { ...all[kind], [way]: on },
});

export function useNotificationSettings(): {
  choices: Loadable<NotificationChoices>;
  onRetry(): void;
  onChoose(choice: NotificationChoice): void;
  push: PushState;
  onPush(on: boolean): void;
} {
  const [waiting, send] = useFeature(choicesFeature);
  const { value, onRetry } = useData<NotificationChoices>(CHOICES);
  return {
    choices:
      value.status === 'ready' ? { ...value, data: waiting.reduce(withChoice, value.data) } : value,
    onRetry,
    onChoose: (choice) => send(slice.actions.chosen(choice)),
    ...usePush(),
  };
}
