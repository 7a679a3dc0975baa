import type { Program } from '@houselights/contracts/catalogue';
import { call, put, race, select, take, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { sessionFeature } from '../../accounts/session';
import { playbackAskedAgain, stageOf } from '../../catalogue/playback';
import { defineFeature, type RootState } from '../../runtime/store';
import { presenceIn } from '../chat';
import { showActions as actions, showSlice, type Seen } from './slice';

export const isOpen = (state: Program['state'] | undefined): boolean =>
  state === 'upcoming' || state === 'live';

export function seenOf(root: RootState, id: string): Seen {
  const { loaded, seen } = showFeature.select(root);
  return loaded?.id === id ? seen : 'nothing';
}

/** An admin may run any show, but comes to most of them to watch. */
export function isOnStage(root: RootState, id: string): boolean {
  const { room, manages } = presenceIn(root, id);
  if (!room || !manages || !isOpen(room.state)) return false;
  const userId = sessionFeature.select(root).user?.id;
  const billed = [room.hostId, ...(room.performerIds ?? [])];
  return billed.some((one) => one === userId) || showFeature.select(root).tookStage;
}

/** Waits until what `read` gives is no longer `last`. */
function* changeIn<T>(read: (root: RootState) => T, last: T): SagaGenerator<T> {
  for (;;) {
    const now = (yield* select(read)) as T;
    if (now !== last) return now;
    yield* take('*');
  }
}

/**
 * The wait, the show and its replay are different streams, so each step asks for the playback anew.
 * Being sent out of the room is a step too: the picture must not outlast the right to it.
 */
function* renewAtEachStep(id: string): Generator {
  const stepOf = (root: RootState): string | null => {
    const { room } = presenceIn(root, id);
    return room && `${room.state} ${room.onAir}`;
  };
  for (let step: string | null = null; ;) {
    step = yield* changeIn(stepOf, step);
    yield* put(playbackAskedAgain());
  }
}

/** A viewer is seconds behind, so the end of the show must not cut them off. Its host has seen it all. */
function* rememberWhatIsSeen(id: string): Generator {
  const newsOf = (root: RootState): Seen | null => {
    const { loaded, seen } = showFeature.select(root);
    const open = isOpen((presenceIn(root, id).room ?? loaded)?.state);
    const watchesLive = open && stageOf(root, id).status === 'ready';
    const due = isOnStage(root, id) ? 'the end' : watchesLive ? 'live' : seen;
    return due === seen ? null : due;
  };
  for (;;) {
    const seen = yield* changeIn(newsOf, null);
    if (seen) yield* put(actions.seenChanged(seen));
  }
}

export const showFeature = defineFeature({
  slice: showSlice,
  needs: [sessionFeature],
  *saga(): Generator {
    yield* takeLeading(actions.showLoaded, function* ({ payload: { id } }) {
      yield* race([
        take(actions.showLeft),
        call(renewAtEachStep, id),
        call(rememberWhatIsSeen, id),
      ]);
    });
  },
});
