export { namedIn } from './acceptLanguage';
export { catalogueOf, SHIPPED_LANGUAGES } from './catalogues';
export { createLanguages, type Languages, type Rewordings } from './service';
export { readLanguages } from './settings';
export { inVoice } from './speaking';
export {
  inEnglish,
  phraseIn,
  problemOf,
  spoken,
  titled,
  titleOf,
  withProblem,
  type Words,
} from './stored';
