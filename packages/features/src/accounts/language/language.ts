import type { Answer } from '@houselights/contracts/answers';
import { voice } from '@houselights/contracts/i18n';
import type { Toast } from '@houselights/contracts/modals';
import { LANGUAGE_PARAMETER } from '@houselights/contracts/pages';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  all,
  call,
  put,
  select,
  take,
  takeEvery,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { navigated } from '../../runtime/navigation';
import { defineFeature, request, service, useFeature } from '../../runtime/store';
import { toastsFeature, toastShown } from '../../runtime/toasts';
import { currentUser, sessionFeature, signedIn, userChanged } from '../session';
import { createLanguageChoice, type LanguageChoice } from './choice';

/** The account's language, from a reload for its sake until a page has come in it. */
const TRIED_KEY = 'languageTried';
const TOASTS_KEY = 'toastsCarried';

const slice = createSlice({
  name: 'language',
  initialState: { saving: false },
  reducers: { savingChanged: (_, { payload }: PayloadAction<boolean>) => ({ saving: payload }) },
});

const { savingChanged } = slice.actions;
export const languagePicked = createAction<string>('language/picked');

const languageChoice = (): SagaGenerator<LanguageChoice> =>
  service('languageChoice') as SagaGenerator<LanguageChoice>;

function* currentUrl(): SagaGenerator<URL> {
  return new URL((yield* service('navigation')).current(), 'http://site');
}

/** Loads the page again. Its address names a language only if `named` is given. */
function* reload(named?: string): Generator {
  const url = yield* currentUrl();
  if (named) url.searchParams.set(LANGUAGE_PARAMETER, named);
  else if (url.searchParams.has(LANGUAGE_PARAMETER)) url.searchParams.delete(LANGUAGE_PARAMETER);
  (yield* service('navigation')).load(url.pathname + url.search + url.hash);
}

function* pick({ payload: language }: PayloadAction<string>): Generator {
  if (yield* currentUser()) {
    yield* put(savingChanged(true));
    try {
      const call = { method: 'PUT', url: '/api/user/language', data: { language } } as const;
      yield* put(userChanged((yield* request<Answer<'user'>>(call)).data));
    } catch (error) {
      // The account's language would only bring the page back.
      return yield* put(toastShown('error', failureOf(error).message));
    } finally {
      yield* put(savingChanged(false));
    }
  }
  const isKept = (yield* languageChoice()).keep(language);
  if (language !== voice().language) yield* reload(isKept ? undefined : language);
}

/** Makes the account's language this browser's. Gives it, if it is on and could be kept. */
function* keepAccountLanguage(): SagaGenerator<string | undefined> {
  const language = (yield* currentUser())?.language;
  if (!language || !(yield* service('site')).languages?.on.includes(language)) return undefined;
  return (yield* languageChoice()).keep(language) ? language : undefined;
}

/** Only as a page opens, when nothing has been typed, and never on one whose address may hold a token for one use. */
function* followAccount({ payload }: ReturnType<typeof navigated>): Generator {
  const storage = yield* service('tabStorage');
  const wanted = (yield* currentUser())?.language;
  if (wanted === voice().language) return storage.remove(TRIED_KEY);
  if (!payload.remembered || !(yield* keepAccountLanguage())) return;
  if (storage.read(TRIED_KEY, (value) => typeof value === 'string') === wanted) return;
  storage.write(TRIED_KEY, wanted);
  // A guard that is not stored would be forgotten by the very reload that it guards.
  if (!storage.isSaved(TRIED_KEY)) return;
  storage.write(TOASTS_KEY, yield* select(toastsFeature.select));
  yield* reload();
}

function* showCarriedToasts(): Generator {
  const storage = yield* service('tabStorage');
  const carried = storage.read(TOASTS_KEY, (value): value is Toast[] => Array.isArray(value));
  storage.remove(TOASTS_KEY);
  yield* all((carried ?? []).map(({ tone, message }) => put(toastShown(tone, message))));
}

/** Someone who came by an address that names a language stays in it, unless they have chosen before. */
function* keepNamedLanguage(): Generator {
  const choice = yield* languageChoice();
  const { language } = voice();
  const named = (yield* currentUrl()).searchParams.get(LANGUAGE_PARAMETER);
  if (named === language && !choice.read()) choice.keep(language);
}

export const languageFeature = defineFeature({
  slice,
  needs: [sessionFeature],
  services: () => ({ languageChoice: createLanguageChoice(globalThis.document) }),
  *saga(): Generator {
    yield* takeLeading(languagePicked, pick);
    yield* takeEvery(navigated, followAccount);
    yield* keepNamedLanguage();
    yield* showCarriedToasts();
    for (;;) {
      yield* call(keepAccountLanguage);
      yield* take([signedIn, userChanged]);
    }
  },
});

export function useLanguage(): { busy: boolean; onPick(language: string): void } {
  const [{ saving }, send] = useFeature(languageFeature);
  return { busy: saving, onPick: (language) => send(languagePicked(language)) };
}
