import type { KeptDraft, Submission } from '@houselights/contracts/api';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import type { Action } from 'redux';
import type { SagaGenerator } from 'typed-redux-saga';
import { pageLeft } from '../navigation';
import { defineFeature, submit, useSend, type AnyFeature, type RootState } from '../store';

const IDLE: Submission = { status: 'idle' };

const slice = createSlice({
  name: 'forms',
  /** Where each form of the present page stands, by name. */
  initialState: {} as Record<string, Submission>,
  reducers: {
    formMoved(forms, { payload: { name, to } }: PayloadAction<{ name: string; to: Submission }>) {
      // An answer that comes after its page was left must not greet the next visit.
      if (to.status === 'busy' || name in forms) forms[name] = to;
    },
  },
  extraReducers: (builder) => builder.addCase(pageLeft, () => ({})),
});

export const formsFeature = defineFeature({ slice });

/** `submit`, for a form whose state nothing needs once its page is left. */
export function submitForm(
  name: string,
  work: () => Generator<unknown, unknown>,
): SagaGenerator<boolean> {
  return submit((to) => slice.actions.formMoved({ name, to }), work);
}

/** What a screen with one form takes. */
export interface FormBinding<Values> {
  submission: Submission;
  onSubmit(values: Values): void;
  /** Saves over something stored, without undoing what others have changed since `startedFrom`. */
  onEdit?(values: Values, startedFrom: object): void;
  /** What was typed and not yet saved. */
  draft?: KeptDraft;
}

export function useSubmission(name: string): Submission {
  return useSelector((state: RootState) => formsFeature.select(state)[name] ?? IDLE);
}

/** Joins the named form to the action that a feature's saga takes. */
export function useForm<Values>(
  feature: AnyFeature,
  name: string,
  toAction: (values: Values) => Action,
): FormBinding<Values> {
  const send = useSend(feature);
  return { submission: useSubmission(name), onSubmit: (values) => send(toAction(values)) };
}
