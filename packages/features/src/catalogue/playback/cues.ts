import type { Answer } from '@houselights/contracts/answers';
import {
  all,
  call,
  cancel,
  delay,
  fork,
  put,
  race,
  take,
  type FixedTask,
  type SagaGenerator,
} from 'typed-redux-saga';
import { currentUser, signedIn, signedOut } from '../../accounts/session';
import { failureOf } from '../../runtime/http';
import { request } from '../../runtime/store';
import { knownViewerState } from '../viewer';
import { cueChanged, playIntended, stageReached, watchEnded } from './slice';

/** Short, since another device may play on meanwhile. */
export const CUE_MS = 20_000;

type ReadPosition = (id: string) => SagaGenerator<number | null>;

function* hold(id: string, readPosition: ReadPosition): Generator {
  if (!(yield* currentUser())) return;
  const accessWindow = (yield* knownViewerState(id))?.accessWindow;
  // The server gives nothing of a rental until Play has begun its hours.
  if (accessWindow && !accessWindow.endsAt) return;
  try {
    const answers = yield* all({
      playback: call(request<Answer<'playback'>>, { url: `/api/videos/${id}/cue` }),
      positionS: call(readPosition, id),
    });
    yield* put(cueChanged({ id, ...answers }));
  } catch (error) {
    // Play asks for itself, and shows the refusal.
    failureOf(error);
  }
  yield* delay(CUE_MS);
}

function* cue(id: string, readPosition: ReadPosition): Generator {
  yield* put(cueChanged(null));
  yield* race([
    call(hold, id, readPosition),
    take([stageReached, watchEnded, signedIn, signedOut]),
  ]);
  yield* put(cueChanged(null));
}

/** Keeps one video cued at a time, until its own playback is answered. */
export function* keepCue(readPosition: ReadPosition): Generator {
  let latest: { id: string; task: FixedTask<unknown> } | undefined;
  for (;;) {
    const { payload: id } = yield* take(playIntended);
    if (latest?.id === id && latest.task.isRunning()) continue;
    if (latest) yield* cancel(latest.task);
    latest = { id, task: yield* fork(cue, id, readPosition) };
  }
}
