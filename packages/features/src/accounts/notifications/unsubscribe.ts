import type { Submission } from '@houselights/contracts/api';
import { listOfToken, type MailList } from '@houselights/contracts/mailLists';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { takeLeading } from 'typed-redux-saga';
import { defineFeature, request, submit, useFeature } from '../../runtime/store';

const slice = createSlice({
  name: 'unsubscribe',
  initialState: { status: 'idle' } as Submission,
  reducers: { moved: (_, { payload }: PayloadAction<Submission>) => payload },
});

const asked = createAction<string>('unsubscribe/asked');

const unsubscribeFeature = defineFeature({
  slice,
  *saga() {
    yield* takeLeading(asked, ({ payload: token }) =>
      submit(slice.actions.moved, () =>
        request({
          method: 'POST',
          url: `/api/unsubscribe/${encodeURIComponent(token)}`,
          asGuest: true,
        }),
      ),
    );
  },
});

/** For the page that a mail's link opens. Nothing is sent until the button is pressed. */
export function useUnsubscribe(token: string): {
  list: MailList | undefined;
  submission: Submission;
  onUnsubscribe(): void;
} {
  const [submission, send] = useFeature(unsubscribeFeature);
  return { list: listOfToken(token), submission, onUnsubscribe: () => send(asked(token)) };
}
