import type { Program } from '@houselights/contracts/catalogue';
import type { Room } from '@houselights/contracts/chat';
import { useEffect, useRef, useState } from 'react';
import { useRoom } from '../chat';
import { usePlayback, type Watching } from '../../catalogue/playback';
import { useSession } from '../../accounts/session';

export interface Show extends Watching {
  /** As it stands now, which may be newer than the page. */
  program: Program;
  /** Null until the viewer is in it. */
  room: Room | null;
  /** Whether there is a chat to show. */
  chatting: boolean;
  manages: boolean;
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
  const watching = usePlayback(loaded);
  const { status } = watching.stage;
  const admitted = !['loading', 'signedOut', 'notEntitled'].includes(status);
  const { room, manages } = useRoom(loaded._id, admitted);
  const program = room ? { ...loaded, state: room.state, startsAt: room.startsAt } : loaded;
  const open = program.state === 'upcoming' || program.state === 'live';

  // An admin may run any show, but comes to most of them to watch.
  const userId = useSession().user?.id;
  const [tookStage, setTookStage] = useState(false);
  const onStage = open && manages && (room?.hostId === userId || tookStage);

  const [seen, setSeen] = useState<'nothing' | 'live' | 'the end'>('nothing');
  const next = onStage ? 'the end' : open && status === 'ready' ? 'live' : seen;
  if (next !== seen) setSeen(next);

  const { onRenew } = watching;
  const moment = room && `${room.state} ${room.onAir}`;
  // Being sent out of the room is a change too: the picture must not outlast the right to it.
  const entered = useRef(false);
  useEffect(() => {
    if (moment || entered.current) onRenew();
    entered.current = moment !== null;
  }, [moment, onRenew]);

  return {
    ...watching,
    ...{ room, manages, onStage },
    // The stage counts its tickets itself, and keeps the count fresh.
    program: onStage ? { ...program, ticketsLeft: null } : program,
    // Its place is kept from the start, so that the picture does not change size.
    chatting:
      (admitted || status === 'loading') &&
      program.state !== 'cancelled' &&
      (open || room !== null),
    live: open || seen === 'live',
    autoPlay: seen !== 'the end' || open,
    onTakeStage: () => setTookStage(true),
    onEnded: () => setSeen('the end'),
  };
}
