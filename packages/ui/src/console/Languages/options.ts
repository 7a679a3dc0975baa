import { languageName } from '@houselights/contracts/languages';
import type { SelectOption } from '../../forms/Select/Select';

export const languageOptions = (languages: string[]): SelectOption[] =>
  languages.map((value) => ({ value, label: languageName(value) }));
