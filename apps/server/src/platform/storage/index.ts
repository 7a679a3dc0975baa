export { readStored, type MediaStorage } from './MediaStorage';
export { openStorage } from './open';
export { sendStored } from './send';
