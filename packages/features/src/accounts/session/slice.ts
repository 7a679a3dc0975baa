import type { User } from '@houselights/contracts/accounts';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** `unknown` lasts through hydration, and until a session with no stored user has been read. */
export type SessionState =
  { status: 'unknown' | 'guest'; user: null } | { status: 'signedIn'; user: User };

export const sessionSlice = createSlice({
  name: 'session',
  initialState: { status: 'unknown', user: null } as SessionState,
  reducers: {
    /** By a login, or found on the page's load. */
    signedIn: (_, { payload }: PayloadAction<User>): SessionState => ({
      status: 'signedIn',
      user: payload,
    }),
    guestFound: (): SessionState => ({ status: 'guest', user: null }),
    userChanged(state, { payload }: PayloadAction<Partial<User>>) {
      if (state.user) Object.assign(state.user, payload);
    },
  },
});

export const { signedIn, guestFound, userChanged } = sessionSlice.actions;
/** The page reloads right after this, so a listener can only clear what it has stored. */
export const signedOut = createAction('session/signedOut');
export const signOutAsked = createAction('session/signOutAsked');
export const signOutConfirmed = createAction<{ to?: string }>('session/signOutConfirmed');
