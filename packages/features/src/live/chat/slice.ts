import type { Submission } from '@houselights/contracts/api';
import type {
  CardTip,
  ChatEntry,
  ChatPane,
  Moderation,
  Room,
  RoomMember,
  RoomUpdate,
  Standing,
  Tip,
} from '@houselights/contracts/chat';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export interface ChatState {
  roomId: string | null;
  userId: string | null;
  connected: boolean;
  room: Room | null;
  standing: Standing;
  entries: ChatEntry[];
  /** The last entry that was received. */
  sequence: number | null;
  members: RoomMember[];
  pane: ChatPane;
  draft: string;
  sending: Submission;
  tipping: Submission;
}

const ENTRIES_SHOWN = 200;

const OUTSIDE: ChatState = {
  roomId: null,
  userId: null,
  connected: false,
  room: null,
  standing: { role: 'viewer', banned: false, timedOutUntil: null },
  entries: [],
  sequence: null,
  members: [],
  pane: 'messages',
  draft: '',
  sending: { status: 'idle' },
  tipping: { status: 'idle' },
};

function changeIn(entry: ChatEntry): Partial<Standing> {
  const free = { banned: false, timedOutUntil: null };
  if (entry.kind === 'timedOut') return { timedOutUntil: entry.until };
  if (entry.kind === 'banned') return { banned: true, role: 'viewer' };
  if (entry.kind === 'promoted') return { ...free, role: 'moderator' };
  if (entry.kind === 'demoted') return { role: 'viewer' };
  return entry.kind === 'pardoned' ? free : {};
}

function append(state: ChatState, entries: ChatEntry[]): void {
  // Another server process may be a moment behind the last, and repeat a few.
  for (const entry of entries.filter(({ sequence }) => sequence > (state.sequence ?? 0))) {
    state.sequence = entry.sequence;
    if (entry.kind === 'removed')
      state.entries = state.entries.filter(({ sequence }) => !entry.sequences.includes(sequence));
    else state.entries.push(entry);
    if (entry.user._id === state.userId) Object.assign(state.standing, changeIn(entry));
  }
  state.entries.splice(0, state.entries.length - ENTRIES_SHOWN);
}

export const chatSlice = createSlice({
  name: 'chat',
  initialState: OUTSIDE,
  reducers: {
    roomEntered: (_, { payload }: PayloadAction<{ roomId: string; userId: string }>) => ({
      ...OUTSIDE,
      ...payload,
    }),
    roomLeft: () => OUTSIDE,
    updateReceived(state, { payload: update }: PayloadAction<RoomUpdate>) {
      if (update.type === 'welcome' && update.fresh)
        Object.assign(state, { entries: [], sequence: null });
      if ('entries' in update) append(state, update.entries);
      if ('room' in update) state.room = update.room;
      if (update.type !== 'welcome') return;
      Object.assign(state, {
        connected: true,
        standing: update.standing,
        sequence: Math.max(state.sequence ?? 0, update.sequence),
      });
    },
    connectionLost: (state) => void (state.connected = false),
    paneChanged(state, { payload }: PayloadAction<ChatPane>) {
      state.pane = payload;
      if (state.tipping.status !== 'busy') state.tipping = OUTSIDE.tipping;
    },
    membersLoaded: (state, { payload }: PayloadAction<RoomMember[]>) =>
      void (state.members = payload),
    draftChanged: (state, { payload }: PayloadAction<string>) => void (state.draft = payload),
    /** What was typed while it was on its way stays. */
    messageSent(state, { payload }: PayloadAction<string>) {
      if (state.draft.startsWith(payload)) state.draft = state.draft.slice(payload.length);
    },
    sendingMoved: (state, { payload }: PayloadAction<Submission>) => void (state.sending = payload),
    tippingMoved: (state, { payload }: PayloadAction<Submission>) => void (state.tipping = payload),
  },
});

export const chatActions = {
  ...chatSlice.actions,
  draftSubmitted: createAction('chat/draftSubmitted'),
  cardTipConfirmed: createAction<CardTip>('chat/cardTipConfirmed'),
  tipConfirmed: createAction<Tip>('chat/tipConfirmed'),
  moderationOrdered: createAction<Moderation>('chat/moderationOrdered'),
};
