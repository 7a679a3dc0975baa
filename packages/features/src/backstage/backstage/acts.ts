import type { Answer } from '@houselights/contracts/answers';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeEvery } from 'typed-redux-saga';
import { draftDropped, draftsFeature, useDraft } from '../../accounts/drafts';
import { attemptsFeature, moveMoney } from '../../money/attempts';
import { formsFeature, submitForm, useForm, type FormBinding } from '../../runtime/forms';
import { failureOf, type Call } from '../../runtime/http';
import { navigate } from '../../runtime/navigation';
import { resourcesChanged } from '../../runtime/resources';
import { defineFeature, request, service, useFeature, useSend } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';

/** One change made in the studio or the console. */
export interface Act {
  call: Call;
  /** Set if it moves money: names it at the start of a sentence, should its answer be lost. */
  money?: string;
  /** The toast that follows a success. */
  done?: string;
  /** Where a success leads, if its page is still shown. `:id` stands for the id that was answered. */
  goTo?: string;
  /** Loads the page afresh, for a change to what the app was started with. */
  reloads?: boolean;
  /** The kept draft that a success ends. */
  draft?: string;
}

/** An act is named for its form or its row, and is ignored while one of that name is under way. */
export const actAsked = createAction<Act & { name: string; hasForm?: boolean }>('acts/asked');

const slice = createSlice({
  name: 'acts',
  initialState: [] as string[],
  reducers: {
    actBegan: (names, { payload }: PayloadAction<string>) => [...names, payload],
    actEnded: (names, { payload }: PayloadAction<string>) =>
      names.filter((name) => name !== payload),
  },
});

function* perform({ call, money, done, goTo, reloads, draft }: Act): Generator {
  const navigation = yield* service('navigation');
  const from = navigation.current();
  type Answered = Partial<Answer<'created'>>;
  const answer = yield* money ? moveMoney<Answered>(money, call) : request<Answered>(call);
  if (draft) yield* put(draftDropped(draft));
  if (reloads) return navigation.load();
  if (done) yield* put(toastShown('success', done));
  if (goTo && navigation.current() === from)
    return yield* navigate(goTo.replace(':id', answer.data?._id ?? ''));
  for (const prefix of ['/api/studio', '/api/admin', '/api/application'])
    yield* put(resourcesChanged(prefix));
  return undefined;
}

function* act({ payload: { name, hasForm, ...asked } }: ReturnType<typeof actAsked>): Generator {
  if ((yield* select(actsFeature.select)).includes(name)) return;
  yield* put(slice.actions.actBegan(name));
  try {
    yield* hasForm ? submitForm(name, () => perform(asked)) : perform(asked);
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  } finally {
    yield* put(slice.actions.actEnded(name));
  }
}

export const actsFeature = defineFeature({
  slice,
  needs: [attemptsFeature, draftsFeature, formsFeature, toastsFeature],
  *saga(): Generator {
    yield* takeEvery(actAsked, act);
  },
});

/** For a form, which shows a refusal itself. */
export function useActForm<Values>(
  name: string,
  toAct: (values: Values) => Act,
): FormBinding<Values> {
  return useForm(actsFeature, name, (values: Values) =>
    actAsked({ ...toAct(values), name, hasForm: true }),
  );
}

/** For a form that saves over something stored. Its call's `data` is the form's values. */
export function useEditForm<Values>(
  name: string,
  toAct: (values: Values) => Act,
): FormBinding<Values> {
  const send = useSend(actsFeature);
  return {
    ...useActForm(name, toAct),
    onEdit(values, startedFrom) {
      const { call, ...rest } = toAct(values);
      const data = { ...(call.data as object), startedFrom };
      send(actAsked({ ...rest, call: { ...call, data }, name, hasForm: true }));
    },
  };
}

/** An edit form whose typing outlasts its page. `subject` tells its draft from those of its like. */
export function useKeptEditForm<Values>(
  name: string,
  subject: string,
  toAct: (values: Values) => Act,
): FormBinding<Values> {
  const draft = `${name} ${subject}`;
  return {
    ...useEditForm(name, (values: Values) => ({ ...toAct(values), draft })),
    draft: useDraft(draft),
  };
}

/** For buttons, whose refusal is a toast. `working` names the acts that are under way. */
export function useActs(): { working: string[]; run(name: string, act: Act): void } {
  const [working, send] = useFeature(actsFeature);
  return { working, run: (name, asked) => send(actAsked({ ...asked, name })) };
}

/** Sends a file as the whole body. */
export function fileCall(method: 'PUT' | 'POST', url: string, data: Blob): Call {
  return { method, url, data, headers: { 'Content-Type': 'application/octet-stream' } };
}
