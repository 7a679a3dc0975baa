import type { KeptDraft } from '@houselights/contracts/api';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { put, takeEvery, type SagaGenerator } from 'typed-redux-saga';
import { defineFeature, service, useFeature } from '../../runtime/store';
import { currentUser, DRAFTS_KEY, sessionFeature } from '../session';

type Values = KeptDraft['values'];

interface Stored {
  /** Null for a guest's, which passes to whoever logs in. */
  userId: string | null;
  atMs: number;
  values: Values;
}

const KEPT_MS = 7 * 24 * 3_600_000;

type Named = PayloadAction<{ name: string; values: Values }>;
const set = (drafts: Record<string, Values>, { payload }: Named): void =>
  void (drafts[payload.name] = payload.values);

const slice = createSlice({
  name: 'drafts',
  initialState: {} as Record<string, Values>,
  reducers: { draftRead: set, draftChanged: set },
});
export const { draftChanged } = slice.actions;
export const draftWanted = createAction<string>('drafts/wanted');

/** For a form that has been sent. */
export const draftDropped = (name: string): Named => draftChanged({ name, values: null });

const isObject = (value: unknown): value is Record<string, Stored | null> =>
  typeof value === 'object' && value !== null;

function* readFresh(): SagaGenerator<Record<string, Stored | null>> {
  const stored = (yield* service('local')).read(DRAFTS_KEY, isObject) ?? {};
  const nowMs = (yield* service('clock')).now();
  return Object.fromEntries(
    Object.entries(stored).filter(([, draft]) => draft && nowMs - draft.atMs < KEPT_MS),
  );
}

export function* readDraft(name: string): SagaGenerator<Values> {
  const user = yield* currentUser();
  const draft = (yield* readFresh())[name];
  return draft && (draft.userId === null || draft.userId === user?.id) ? draft.values : null;
}

export const draftsFeature = defineFeature({
  slice,
  needs: [sessionFeature],
  *saga(): Generator {
    yield* takeEvery(draftWanted, function* ({ payload: name }) {
      yield* put(slice.actions.draftRead({ name, values: yield* readDraft(name) }));
    });
    yield* takeEvery(draftChanged, function* ({ payload: { name, values } }) {
      const userId = (yield* currentUser())?.id ?? null;
      const { [name]: _earlier, ...others } = yield* readFresh();
      const atMs = (yield* service('clock')).now();
      const own = values && { [name]: { userId, atMs, values } };
      (yield* service('local')).write(DRAFTS_KEY, { ...others, ...own });
    });
  },
});

/** Keeps what is typed into a form through a login, another page or a reload, until `draftDropped`. */
export function useDraft(name: string): KeptDraft {
  const [drafts, send] = useFeature(draftsFeature);
  useEffect(() => send(draftWanted(name)), [send, name]);
  return {
    values: drafts[name] ?? null,
    onChange: (values) => send(draftChanged({ name, values })),
  };
}
