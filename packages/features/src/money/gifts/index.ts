export { useClaim } from './claim';
export { useGifts, useUnsentGifts } from './gifts';
