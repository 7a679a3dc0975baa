import type { Answer } from '@houselights/contracts/answers';
import { COLLECTIONS } from '@houselights/contracts/catalogue';
import type { Playback } from '@houselights/contracts/media';
import { nanoid } from '@reduxjs/toolkit';
import {
  all,
  call,
  delay,
  fork,
  join,
  put,
  race,
  select,
  spawn,
  take,
  takeEvery,
  takeLatest,
  type FixedTask,
  type SagaGenerator,
} from 'typed-redux-saga';
import { failureOf, waitForRoomMs, type Call, type CallFailed } from '../../runtime/http';
import { refuseAccess } from '../../runtime/modals';
import { currentUser, sessionFeature, signedIn } from '../../accounts/session';
import { defineFeature, request, service } from '../../runtime/store';
import { knownViewerState, viewerFeature, viewerStateChanged } from '../viewer';
import { keepCue } from './cues';
import {
  playbackAskedAgain,
  playbackSlice,
  positionReached,
  stageReached,
  timeWatched,
  watchEnded,
  watchExpected,
  watchStarted,
  type Stage,
  type Watch,
} from './slice';

export const RETRY_MS = 5000;
/** Bounds the wait however wrong the device's clock is. */
const RENEW_WITHIN_MS = { min: 15_000, max: 60_000 };

/** By item: its latest opening of the player, which tells the server what this page knew. */
type Viewings = Map<string, { id: string; foundS?: number }>;

/** The page may have stood open while another device played on, so an opening asks the server. */
function* savedPosition(id: string, opening: boolean): SagaGenerator<number | null> {
  const { cue } = yield* select(playbackFeature.select);
  if (opening && cue?.id === id) return cue.positionS;
  if (opening && (yield* currentUser())) {
    try {
      const asked = { url: '/api/viewer', params: { ids: id } };
      return (yield* request<Answer<'viewerStates'>>(asked)).data[id]?.positionS ?? null;
    } catch (error) {
      failureOf(error);
    }
  }
  return (yield* knownViewerState(id))?.positionS ?? null;
}

function* ask({ kind, id, preview }: Watch, opening: boolean): SagaGenerator<Stage> {
  if (!preview && !(yield* currentUser())) return { status: 'signedOut' };
  try {
    const url = `/api/${COLLECTIONS[kind]}/${id}/${preview ? 'preview' : 'playback'}`;
    // The player reads its start once, so the position must be there with the address.
    const { playback, positionS } = yield* all({
      playback: call(request<Answer<'playback'>>, { url }),
      positionS: call(savedPosition, id, opening && !preview),
    });
    return { status: 'ready', playback, positionS: preview ? null : positionS };
  } catch (error) {
    const { message } = failureOf(error);
    const { reason } = error as CallFailed;
    if (reason === 'notEntitled') return { status: 'notEntitled' };
    if (reason === 'nothingToPlay' && !preview) return { status: 'waiting' };
    const waitMs = waitForRoomMs(error);
    return waitMs ? { status: 'full', waitMs } : { status: 'failed', message };
  }
}

function* waitBeforeAsking(stage: Stage): Generator {
  if (stage.status === 'ready') {
    const leftMs = Date.parse(stage.playback.expiresAt) - (yield* service('clock')).now();
    yield* delay(Math.min(Math.max(leftMs / 2, RENEW_WITHIN_MS.min), RENEW_WITHIN_MS.max));
  } else if (stage.status === 'waiting') yield* delay(RETRY_MS);
  else if (stage.status === 'full') yield* delay(stage.waitMs);
  else yield* take(signedIn);
}

/** Playing is what begins a rental's hours, so the page learns their end here. */
function* noteWindow(id: string, { accessWindow }: Playback): Generator {
  const known = (yield* select(viewerFeature.select))[id];
  if (known?.accessWindow?.endsAt !== accessWindow?.endsAt)
    yield* put(viewerStateChanged({ id, entitled: true, accessWindow }));
}

/** When the hours are over the page stays, to say so and to offer it again. */
function* lose({ kind, id }: Watch, { accessWindow }: Playback): Generator {
  const leftMs = Date.parse(accessWindow?.endsAt ?? '') - (yield* service('clock')).now();
  if (leftMs < RENEW_WITHIN_MS.max)
    yield* put(viewerStateChanged({ id, entitled: false, owned: false }));
  else yield* refuseAccess(kind === 'video' ? 'video' : 'event');
}

/** Opens the lease and keeps it renewed; while there is nothing to play yet, keeps asking. */
function* keepOpen(watch: Watch, viewings: Viewings, askedAhead?: FixedTask<Stage>): Generator {
  for (let opening = true; ; opening = false) {
    const stage = opening && askedAhead ? yield* join(askedAhead) : yield* ask(watch, opening);
    const before = (yield* select(playbackFeature.select)).stage;
    const wasPlaying = before.status === 'ready';
    if (!wasPlaying && stage.status === 'ready')
      viewings.set(watch.id, { id: nanoid(), foundS: stage.positionS ?? undefined });
    // The address outlasts a brief outage, so a failed renewal does not stop the picture.
    const ridesItOut = wasPlaying && (stage.status === 'failed' || stage.status === 'full');
    if (!ridesItOut) yield* put(stageReached(stage));
    if (stage.status === 'ready' && !watch.preview) yield* noteWindow(watch.id, stage.playback);
    if (wasPlaying && stage.status === 'notEntitled') yield* lose(watch, before.playback);
    yield* race([
      ridesItOut ? delay(RETRY_MS) : call(waitBeforeAsking, stage),
      take(playbackAskedAgain),
    ]);
  }
}

/** For calls whose failure changes nothing that the viewer sees. */
function* sendQuietly(details: Call): Generator {
  if (!(yield* select(sessionFeature.select)).user) return;
  try {
    yield* request({ ...details, keepalive: true });
  } catch (error) {
    failureOf(error);
  }
}

function* watch(payload: Watch, viewings: Viewings, askedAhead?: FixedTask<Stage>): Generator {
  yield* race([call(keepOpen, payload, viewings, askedAhead), take(watchEnded)]);
  // Waits a moment, and is cancelled if another video takes over the lease.
  yield* delay(RETRY_MS);
  if (!payload.preview) yield* sendQuietly({ method: 'DELETE', url: '/api/playback' });
}

export const playbackFeature = defineFeature({
  slice: playbackSlice,
  needs: [sessionFeature, viewerFeature],
  *saga(): Generator {
    const viewings: Viewings = new Map();
    let ahead: (Watch & { asked: FixedTask<Stage> }) | undefined;
    let saving: FixedTask<unknown> | undefined;
    yield* fork(keepCue, function* (id: string) {
      // Back from the play page, the pointer may be over Play before the position is saved.
      if (saving) yield* join(saving);
      return yield* savedPosition(id, true);
    });
    yield* takeLatest(watchExpected, function* ({ payload }) {
      ahead = { ...payload, asked: yield* spawn(ask, payload, true) };
      yield* delay(RETRY_MS);
      ahead = undefined;
    });
    yield* takeLatest(watchStarted, function* ({ payload }) {
      const asked =
        ahead?.id === payload.id && ahead.preview === payload.preview ? ahead.asked : undefined;
      ahead = undefined;
      yield* watch(payload, viewings, asked);
    });
    yield* takeEvery(timeWatched, ({ payload: { id, report } }) =>
      sendQuietly({ method: 'POST', url: `/api/watched/${id}/time`, data: report }),
    );
    yield* takeEvery(positionReached, function* ({ payload: { id, positionS } }) {
      yield* put(viewerStateChanged({ id, positionS }));
      const data = { positionS, viewing: viewings.get(id) };
      saving = yield* fork(() => sendQuietly({ method: 'PUT', url: `/api/watched/${id}`, data }));
    });
  },
});
