import type { User } from '@houselights/contracts/accounts';
import type { CardTip, ChatPane, Moderation, Tip } from '@houselights/contracts/chat';
import { useEffect, useMemo } from 'react';
import { shallowEqual, useSelector } from 'react-redux';
import { useUser } from '../../accounts/session';
import { useFeature, useSend, type RootState } from '../../runtime/store';
import { chatFeature } from './sagas';
import { chatActions as actions, type ChatState } from './slice';

/** The room once the user is in it, and whether they may run its show. */
export function presenceIn(
  root: RootState,
  roomId: string,
): Pick<ChatState, 'room'> & { manages: boolean } {
  const state = chatFeature.select(root);
  const room = state.roomId === roomId ? state.room : null;
  return { room, manages: room !== null && state.standing.role === 'host' };
}

/** Stays in a show's room while `open`, and gives its state without following every message. */
export function useRoom(
  roomId: string,
  open: boolean,
): Pick<ChatState, 'room'> & { manages: boolean } {
  const send = useSend(chatFeature);
  const userId = useUser()?.id;
  useEffect(() => {
    if (!userId || !open) return;
    send(actions.roomEntered({ roomId, userId }));
    return () => send(actions.roomLeft());
  }, [send, roomId, userId, open]);
  return useSelector((root: RootState) => presenceIn(root, roomId), shallowEqual);
}

export interface ChatBinding extends ChatState {
  user: User;
  onPaneChange(pane: ChatPane): void;
  onDraftChange(draft: string): void;
  onSend(): void;
  onTip(tip: Tip): void;
  onCardTip(tip: CardTip): void;
  onModerate(order: Moderation): void;
}

/** The chat of the room that `useRoom` is in. Null for a guest. */
export function useChat(): ChatBinding | null {
  const [state, send] = useFeature(chatFeature);
  const user = useUser();
  const callbacks = useMemo(
    () => ({
      onPaneChange: (pane: ChatPane) => send(actions.paneChanged(pane)),
      onDraftChange: (draft: string) => send(actions.draftChanged(draft)),
      onSend: () => send(actions.draftSubmitted()),
      onTip: (tip: Tip) => send(actions.tipConfirmed(tip)),
      onCardTip: (tip: CardTip) => send(actions.cardTipConfirmed(tip)),
      onModerate: (order: Moderation) => send(actions.moderationOrdered(order)),
    }),
    [send],
  );
  return user && { ...state, ...callbacks, user };
}
