export { createRtlCache } from './createRtlCache';
