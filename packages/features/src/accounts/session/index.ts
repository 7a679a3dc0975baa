export { useSession, useSignOut, useUser } from './hooks';
export {
  beginSession,
  currentUser,
  forgetSession,
  refreshUser,
  requireAccount,
  requireUser,
  sessionFeature,
} from './sagas';
export { signedIn, signedOut, signOutConfirmed, userChanged, type SessionState } from './slice';
export { DRAFTS_KEY } from './storedUser';
