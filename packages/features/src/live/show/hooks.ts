import type { Program } from '@houselights/contracts/catalogue';
import type { Room } from '@houselights/contracts/chat';
import { isStaff } from '@houselights/contracts/staff';
import { useEffect } from 'react';
import { useSelector } from 'react-redux';
import { useUser } from '../../accounts/session';
import { useRoom } from '../chat';
import { usePlayback, type Watching } from '../../catalogue/playback';
import { useSend, type RootState } from '../../runtime/store';
import { isOnStage, isOpen, seenOf, showFeature } from './sagas';
import { showActions as actions } from './slice';

export interface Show extends Watching {
  /** As it stands now, which may be newer than the page. */
  program: Program;
  /** Null until the viewer is in it. */
  room: Room | null;
  /** Whether there is a chat to show. */
  chatting: boolean;
  manages: boolean;
  /** False for those who have its stage and no more, such as its line-up. */
  mayEdit: boolean;
  /** False for a producer. */
  seesFigures?: boolean;
  /** The host's controls take the player's place. */
  onStage: boolean;
  /** Stays set after the end, until the viewer has seen the last of it. */
  live: boolean;
  /** False for a replay that follows the live show in the same visit. */
  autoPlay: boolean;
  onTakeStage(): void;
  onEnded(): void;
}

/** A program's play page: the wait, the show and its replay, each giving way to the next unaided. Key it by program. */
export function useShow(loaded: Program): Show {
  const { _id: id, state } = loaded;
  const send = useSend(showFeature);
  useEffect(() => send(actions.showLoaded({ id, state })), [send, id, state]);
  useEffect(() => () => send(actions.showLeft()), [send, id]);

  const watching = usePlayback(loaded);
  const { status } = watching.stage;
  const admitted = !['loading', 'signedOut', 'notEntitled'].includes(status);
  const { room, manages } = useRoom(id, admitted);
  const program = room ? { ...loaded, state: room.state, startsAt: room.startsAt } : loaded;
  const open = isOpen(program.state);
  const onStage = useSelector((root: RootState) => isOnStage(root, id));
  const user = useUser();
  const mayEdit = user?.role === 'admin' || room?.hostId === user?.id;
  const performs = room?.performerIds?.some((performerId) => performerId === user?.id);
  const seesFigures = mayEdit || Boolean(performs) || isStaff(user, 'finance');
  const seen = useSelector((root: RootState) => seenOf(root, id));

  return {
    ...watching,
    ...{ room, manages, mayEdit, seesFigures, onStage },
    // The stage's monitor is no part of the audience.
    ...(onStage && { onWatched: undefined }),
    // The stage counts its tickets itself, and keeps the count fresh.
    program: onStage ? { ...program, ticketsLeft: null } : program,
    // Its place is kept from the start, so that the picture does not change size.
    chatting:
      (admitted || status === 'loading') &&
      program.state !== 'cancelled' &&
      (open || room !== null),
    live: open || seen === 'live',
    autoPlay: seen !== 'the end' || open,
    onTakeStage: () => send(actions.stageTaken()),
    onEnded: () => send(actions.playerEnded()),
  };
}
