import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import { voice } from '@houselights/contracts/i18n';
import type { LanguageSettings, SiteMessage } from '@houselights/contracts/languages';
import type { SiteLanguages } from '@houselights/contracts/site';
import type { Paged } from '@houselights/contracts/studio';
import { useState } from 'react';
import type { FormBinding } from '../../runtime/forms';
import { useData, usePaged, type Data } from '../backstage';
import { useEditForm, useWorking } from '../changes';
import {
  LANGUAGES,
  languagesEvents as events,
  languagesFeature,
  messagesIn,
  type WordingValues,
} from './languagesSagas';

export function useLanguageSettings(): Data<LanguageSettings> & {
  save: FormBinding<SiteLanguages>;
} {
  return {
    ...useData<AnswerData<'languageSettings'>>(LANGUAGES),
    save: useEditForm(languagesFeature, events.choiceSubmitted.type, events.choiceSubmitted),
  };
}

interface Wording {
  languages: string[];
  language: string;
  onLanguage(language: string): void;
  rewordedOnly: boolean;
  onRewordedOnly(only: boolean): void;
  records: Paged<SiteMessage>;
  working: string[];
  save: FormBinding<WordingValues>;
  onRestore(message: SiteMessage): void;
}

/** It opens on the admin's own language. */
export function useWording(): Wording {
  const [working, send] = useWorking(languagesFeature);
  const [language, onLanguage] = useState(voice().language);
  const [rewordedOnly, onRewordedOnly] = useState(false);
  const { value } = useData<AnswerData<'languageSettings'>>(LANGUAGES);
  return {
    languages: value.status === 'ready' ? value.data.shipped : [language],
    language,
    onLanguage,
    rewordedOnly,
    onRewordedOnly,
    records: usePaged<AnswerRow<'messagePage'>>(messagesIn(language), {
      reworded: rewordedOnly ? 'true' : null,
    }),
    working,
    save: useEditForm<WordingValues>(languagesFeature, events.wordingSubmitted.type, (edit) =>
      events.wordingSubmitted({ ...edit, language }),
    ),
    onRestore: (message) => send(events.restorationAsked({ language, message })),
  };
}
