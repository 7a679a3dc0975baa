export { createAuthenticate } from './authenticate';
export {
  isSessionLive,
  refreshSession,
  revokeSessionsOf,
  startSession,
  type IssuedSession,
} from './service';
export { sessions } from './tables';
