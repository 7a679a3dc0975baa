export { useNotFoundRedirect, usePageAsked, useStaleChunkReload } from './hooks';
export { navigate, navigationFeature, rememberAddress, returnAddress } from './sagas';
export { navigated, pageAsked, pageLeft } from './slice';
export { forgetSource, keptSource, noteSource } from './source';
