export { backUp } from './backUp';
export type { BackupRequest } from './format';
export type { Keys } from './keys';
export { restore } from './restore';
