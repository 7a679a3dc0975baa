export { CallFailed, failureOf, isInDoubt } from './CallFailed';
export { createHttpClient } from './client';
export { createGuestClient } from './guestClient';
export {
  createSessionKeeper,
  type SessionJar,
  type SessionKeeper,
  type StoredSession,
} from './sessionKeeper';
export { createTransport, tokenHeaders } from './transport';
export { addressOf, type Call, type HttpClient } from './types';
export { waitForRoomMs } from './waitForRoom';
