export { languageFeature, useLanguage } from './language';
