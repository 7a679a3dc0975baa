export { catalogueOf, SHIPPED_LANGUAGES } from './catalogues';
export { inVoice } from './speaking';
