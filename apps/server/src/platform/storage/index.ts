export { readStored, type MediaStorage } from './MediaStorage';
export { openStorage } from './open';
export { sendHeld, sendStored } from './send';
