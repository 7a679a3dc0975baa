import { t } from '@houselights/contracts/i18n';
import type { SiteMessage } from '@houselights/contracts/languages';
import type { SiteLanguages } from '@houselights/contracts/site';
import { createAction } from '@reduxjs/toolkit';
import {
  announce,
  defineChanges,
  reloadAndAnnounce,
  saveEdit,
  takeForm,
  takePress,
  type Edit,
} from '../changes';

export const LANGUAGES = '/api/admin/languages';
export const messagesIn = (language: string): string => `${LANGUAGES}/${language}/messages`;

export interface WordingValues {
  id: string;
  text: string;
}

export const languagesEvents = {
  choiceSubmitted: createAction<Edit<SiteLanguages>>('console/languagesSubmitted'),
  wordingSubmitted: createAction<Edit<WordingValues> & { language: string }>(
    'console/wordingSubmitted',
  ),
  restorationAsked: createAction<{ language: string; message: SiteMessage }>(
    'console/wordingRestorationAsked',
  ),
};

type Of<Name extends keyof typeof languagesEvents> = ReturnType<
  (typeof languagesEvents)[Name]
>['payload'];

/** The app was started with the old choice, so it starts again. */
function* saveChoice(edit: Of<'choiceSubmitted'>): Generator {
  yield* saveEdit(LANGUAGES, edit);
  yield* reloadAndAnnounce(t('Saved.'));
}

function* saveWording({ language, values, startedFrom }: Of<'wordingSubmitted'>): Generator {
  const url = `${messagesIn(language)}/${values.id}`;
  yield* saveEdit(url, { values: { text: values.text }, startedFrom });
  yield* announce(t('Saved. Open pages show it once they are reloaded.'));
}

/** An edit like any other, so that it cannot undo a wording that its author has not seen. */
function* restore({
  language,
  message: { _id, shipped, text },
}: Of<'restorationAsked'>): Generator {
  const url = `${messagesIn(language)}/${_id}`;
  yield* saveEdit(url, { values: { text: shipped }, startedFrom: { text } });
  yield* announce(t('The shipped wording is back.'));
}

export const languagesFeature = defineChanges('consoleLanguages', function* () {
  yield* takeForm(languagesEvents.choiceSubmitted, saveChoice);
  yield* takeForm(languagesEvents.wordingSubmitted, saveWording);
  yield* takePress(languagesEvents.restorationAsked, restore, ({ message }) => message._id);
});
