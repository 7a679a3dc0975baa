import type { LanguageSettings, SiteMessage } from '../languages';
import { data, list, model, nullable, page, text } from './kit';

export const languageSettings = data(
  model<LanguageSettings>('LanguageSettings', {
    shipped: list(text),
    on: list(text),
    default: text,
  }),
);

export const messagePage = page(
  model<SiteMessage>('SiteMessage', {
    _id: text,
    english: text,
    context: nullable(text),
    shipped: text,
    text,
  }),
);
