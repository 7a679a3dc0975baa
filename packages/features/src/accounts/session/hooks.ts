import type { User } from '@houselights/contracts/accounts';
import { useCallback } from 'react';
import { useSelector } from 'react-redux';
import { useFeature, useSend, type RootState } from '../../runtime/store';
import { sessionFeature } from './sagas';
import { signOutAsked, type SessionState } from './slice';

export function useSession(): SessionState {
  return useFeature(sessionFeature)[0];
}

/** Unlike the whole session, this does not change when a visitor turns out to be a guest. */
export function useUser(): User | null {
  useSend(sessionFeature);
  return useSelector((root: RootState) => sessionFeature.select(root).user);
}

/** Asks for confirmation, then signs out. */
export function useSignOut(): () => void {
  const send = useSend(sessionFeature);
  return useCallback(() => send(signOutAsked()), [send]);
}
