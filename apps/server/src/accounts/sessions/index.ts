export { createAuthenticate } from './authenticate';
export {
  isSessionLive,
  live as liveSessions,
  refreshSession,
  revokeSessionsOf,
  startSession,
  type IssuedSession,
} from './service';
export { sessions } from './tables';
export { sessionsModule } from './routes';
export { accountSuspended, createWelcome, type Welcome } from './welcome';
export { nameOfDevice } from './browser';
export { devicesOf } from './devices';
