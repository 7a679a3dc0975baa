export { readStored, type MediaStorage } from './MediaStorage';
export { openStorage } from './open';
export { withPopularFiles, type PopularFiles } from './popular';
export { headersOf, sendHeld, sendPopular, sendStored } from './send';
