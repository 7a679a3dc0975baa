export type { Broadcast } from './airtime';
export { claimBroadcast, resetStreamKey, streamKeyOf } from './broadcasts';
export { instantLiveOf } from './hosting';
export { hasStage, noteKeySeen } from './leaving';
export { openVenue, type Venue } from './lifecycle';
export { showsModule } from './routes';
export { checkHost, checkStage, findShow, lockShow, signalOf, type Show } from './shows';
export { hostings } from './tables';
