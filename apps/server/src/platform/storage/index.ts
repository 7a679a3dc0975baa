export { readStored, type MediaStore } from './MediaStore';
export { openStore } from './open';
export { sendStored } from './send';
