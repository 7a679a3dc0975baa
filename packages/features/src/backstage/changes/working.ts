/** What every change in the studio and the console shares: it runs once at a time, and its failure is told. */
import { createSlice, type ActionCreatorWithPayload, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeEvery } from 'typed-redux-saga';
import { draftsFeature } from '../../accounts/drafts';
import { attemptsFeature } from '../../money/attempts';
import { formsFeature, submitForm } from '../../runtime/forms';
import { failureOf, isInDoubt } from '../../runtime/http';
import { defineFeature, type AnyFeature } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';
import { announceAfterReload, readAgain } from './steps';

const slice = createSlice({
  name: 'working',
  /** The changes that are under way, each named for its form or its row. */
  initialState: [] as string[],
  reducers: {
    workBegan: (names, { payload }: PayloadAction<string>) => [...names, payload],
    workEnded: (names, { payload }: PayloadAction<string>) =>
      names.filter((name) => name !== payload),
  },
});

export const workingFeature = defineFeature({
  slice,
  needs: [attemptsFeature, draftsFeature, formsFeature, toastsFeature],
  saga: announceAfterReload,
});

/** A feature whose only state is what is under way, and where its forms stand. */
export const defineChanges = (name: string, saga: () => Generator): AnyFeature => ({
  slice: { name, reducer: () => null },
  needs: [workingFeature],
  saga,
});

function* unlessUnderWay(name: string, work: () => Generator): Generator {
  if ((yield* select(workingFeature.select)).includes(name)) return;
  yield* put(slice.actions.workBegan(name));
  try {
    yield* work();
  } finally {
    yield* put(slice.actions.workEnded(name));
  }
}

/** A button's failure is a toast. Its row is read again, since it may have been stale or be changed after all. */
export const runPress = (name: string, flow: () => Generator): Generator =>
  unlessUnderWay(name, function* () {
    try {
      yield* flow();
    } catch (error) {
      yield* put(toastShown('error', failureOf(error).message));
      yield* readAgain();
    }
  });

/** A form shows its failure itself. After a lost answer the page is read again, to show whether it was saved. */
export const runForm = (name: string, flow: () => Generator): Generator =>
  unlessUnderWay(name, () =>
    submitForm(name, function* () {
      try {
        yield* flow();
      } catch (error) {
        if (isInDoubt(error)) yield* readAgain();
        throw error;
      }
    }),
  );

/** Runs `flow` for each press. `nameOf` gives what is busy meanwhile, such as a row's id. */
export const takePress = <Payload>(
  event: ActionCreatorWithPayload<Payload>,
  flow: (payload: Payload) => Generator,
  nameOf: (payload: Payload) => string,
): Generator =>
  takeEvery(event.type, ({ payload }: PayloadAction<Payload>) =>
    runPress(nameOf(payload), () => flow(payload)),
  );

/** Runs `flow` for each submission. The form is named by its event's type, unless several share the event. */
export const takeForm = <Payload>(
  event: ActionCreatorWithPayload<Payload>,
  flow: (payload: Payload) => Generator,
  nameOf: (payload: Payload) => string = () => event.type,
): Generator =>
  takeEvery(event.type, ({ payload }: PayloadAction<Payload>) =>
    runForm(nameOf(payload), () => flow(payload)),
  );
