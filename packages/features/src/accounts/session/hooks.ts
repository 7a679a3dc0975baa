import { useCallback } from 'react';
import { useFeature, useSend } from '../../runtime/store';
import { sessionFeature } from './sagas';
import { signOutAsked, type SessionState } from './slice';

export function useSession(): SessionState {
  return useFeature(sessionFeature)[0];
}

/** Asks for confirmation, then signs out. */
export function useSignOut(): () => void {
  const send = useSend(sessionFeature);
  return useCallback(() => send(signOutAsked()), [send]);
}
