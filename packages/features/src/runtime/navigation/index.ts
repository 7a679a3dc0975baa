export { useNotFoundRedirect, useStaleChunkReload } from './hooks';
export { navigate, navigationFeature, rememberAddress, returnAddress } from './sagas';
export { navigated, pageLeft } from './slice';
