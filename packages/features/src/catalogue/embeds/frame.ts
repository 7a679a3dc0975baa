/** A player or a ticket button in another website's frame. It has no session, and never asks for one. */
import type { Answer } from '@houselights/contracts/answers';
import type { Detailed, Program, Video } from '@houselights/contracts/catalogue';
import {
  EMBED_LOOKS,
  unlockPath,
  type EmbedLook,
  type EmbedStage,
} from '@houselights/contracts/embeds';
import type { WatchReport } from '@houselights/contracts/insight';
import type { Playback } from '@houselights/contracts/media';
import { itemPath } from '@houselights/contracts/paths';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useCallback, useEffect } from 'react';
import { delay, put, select, takeEvery, takeLatest, type SagaGenerator } from 'typed-redux-saga';
import { addressOf, CallFailed, failureOf, isInDoubt, waitForRoomMs } from '../../runtime/http';
import { oneOf, type Load } from '../../runtime/loading';
import {
  defineFeature,
  randomId,
  request,
  service,
  useFeature,
  useSend,
} from '../../runtime/store';
import { browserWindows } from './windows';

type Playable = Video | Program;

export interface EmbedPage {
  subject: Detailed<Playable>;
  look: EmbedLook;
}

export const loadEmbed: Load<EmbedPage> = async (
  http,
  { params: { id = '', look = 'player' } },
) => {
  if (!/^[\w-]+$/.test(id)) throw new CallFailed(404, undefined);
  const { data } = await http.request<Answer<'detailedItem'>>({
    url: `/api/embeds/${id}`,
    asGuest: true,
  });
  return { subject: data as Detailed<Playable>, look: oneOf(EMBED_LOOKS, look) };
};

export const WAIT_MS = { unlock: 2000, retry: 5000, show: 10_000, renew: 50_000 };
/** Time enough to pay. After it, a press opens the window again. */
export const UNLOCKING_MS = 30 * 60_000;

type Stage =
  | { status: 'open' | 'locked' | 'unlocking' | 'loading' | 'waiting' | 'full' }
  | { status: 'ready'; playback: Playback }
  | { status: 'failed'; message: string };

interface FrameState {
  /** Null until a press, or until a pass is found. */
  stage: Stage | null;
  show: EmbedStage['show'];
  /** The show has been watched live here, so its replay must not start by itself. */
  sawLive: boolean;
}

const slice = createSlice({
  name: 'embedFrame',
  initialState: { stage: null, show: null, sawLive: false } as FrameState,
  reducers: {
    stageReached(state, { payload }: PayloadAction<Stage>) {
      state.stage = payload;
      state.sawLive ||= payload.status === 'ready' && state.show?.state === 'live';
    },
    showRead(state, { payload }: PayloadAction<EmbedStage['show']>) {
      state.show = payload;
    },
  },
});
const { stageReached, showRead } = slice.actions;
const frameShown = createAction<string>('embedFrame/shown');
const playAsked = createAction<string>('embedFrame/playAsked');
const unlockAsked = createAction<string>('embedFrame/unlockAsked');
const timeWatched = createAction<{ id: string; report: WatchReport }>('embedFrame/timeWatched');
const pageAsked = createAction<Playable>('embedFrame/pageAsked');

/** Kept where the browser lets a frame keep anything, so that a reload needs no second window. */
interface Pass {
  key: string;
  approved: boolean;
}

const isPass = (value: unknown): value is Pass => typeof (value as Pass | null)?.key === 'string';

function* readPass(id: string): SagaGenerator<Pass | undefined> {
  return (yield* service('local')).read(`embed:${id}`, isPass);
}

function* keepPass(id: string, pass: Pass): Generator {
  (yield* service('local')).write(`embed:${id}`, pass);
}

/** `ref` tells the figures which website a sale came from. */
function* openWindow(url: string, { key, hash = '' }: { key?: string; hash?: string }): Generator {
  const windows = yield* service('windows');
  windows?.open(addressOf({ url, params: { key, ref: windows.embedder() || null } }) + hash);
}

/** Asks until it plays, and then renews. While `untilMs` lasts, a locked item may yet be unlocked. */
function* follow(id: string, untilMs = 0): Generator {
  const clock = yield* service('clock');
  for (let unlockingUntilMs = untilMs; ;) {
    const pass = yield* readPass(id);
    try {
      const { data } = yield* request<Answer<'embedStage'>>({
        method: 'POST',
        url: `/api/embeds/${id}/playback`,
        data: { key: pass?.key },
        asGuest: true,
      });
      const { status, playback, show } = data;
      const approved = status !== 'locked';
      yield* put(showRead(show));
      if (pass && pass.approved !== approved) yield* keepPass(id, { ...pass, approved });
      if (!approved) {
        if (clock.now() >= unlockingUntilMs) return yield* put(stageReached({ status: 'locked' }));
        yield* delay(WAIT_MS.unlock);
        continue;
      }
      unlockingUntilMs = 0;
      yield* put(stageReached(playback ? { status: 'ready', playback } : { status: 'waiting' }));
      if (show?.state === 'cancelled' || show?.state === 'ended') return;
      yield* delay(playback ? WAIT_MS.renew : WAIT_MS.show);
    } catch (error) {
      const { message } = failureOf(error);
      const { stage } = yield* select(frameFeature.select);
      const waitMs = waitForRoomMs(error);
      if (waitMs && stage?.status !== 'ready') yield* put(stageReached({ status: 'full' }));
      // The address outlasts a brief outage, and so does a wait.
      if (!waitMs && (!isInDoubt(error) || stage?.status === 'loading'))
        return yield* put(stageReached({ status: 'failed', message }));
      yield* delay(waitMs ?? WAIT_MS.retry);
    }
  }
}

function* play(id: string): Generator {
  const status = (yield* select(frameFeature.select)).stage?.status;
  if (status !== 'ready' && status !== 'waiting') yield* put(stageReached({ status: 'loading' }));
  yield* follow(id);
}

function* unlock(id: string): Generator {
  const key = (yield* readPass(id))?.key ?? randomId();
  yield* keepPass(id, { key, approved: false });
  yield* openWindow(unlockPath(id), { key });
  yield* put(stageReached({ status: 'unlocking' }));
  yield* follow(id, (yield* service('clock')).now() + UNLOCKING_MS);
}

function* tellTime({ payload: { id, report } }: ReturnType<typeof timeWatched>): Generator {
  const [url, data] = [`/api/embeds/${id}/time`, { ...report, key: (yield* readPass(id))?.key }];
  try {
    yield* request({ method: 'POST', url, data, asGuest: true, keepalive: true });
  } catch (error) {
    // It changes nothing that the viewer sees.
    failureOf(error);
  }
}

const frameFeature = defineFeature({
  slice,
  services: browserWindows,
  *saga(): Generator {
    // Only a press asks the server, since playing takes a stream and begins a rental's hours.
    yield* takeEvery(frameShown, function* ({ payload: id }) {
      if ((yield* readPass(id))?.approved) yield* put(stageReached({ status: 'open' }));
    });
    yield* takeLatest([playAsked, unlockAsked], (action: PayloadAction<string>) =>
      unlockAsked.type === action.type ? unlock(action.payload) : play(action.payload),
    );
    yield* takeEvery(timeWatched, tellTime);
    yield* takeEvery(pageAsked, ({ payload: item }) =>
      openWindow(itemPath(item), { hash: item.access === 'paid' ? '#tickets' : '' }),
    );
  },
});

interface Framed {
  /** With a show's state and time as they were last heard of. */
  item: Playable;
  stage: Stage;
  live: boolean;
  autoPlay: boolean;
  /** Also asks for the playback anew. */
  onPlay(): void;
  onUnlock(): void;
  onWatched(report: WatchReport): void;
}

export function useEmbedPlayer(loaded: Playable): Framed {
  const [{ stage, show, sawLive }, send] = useFeature(frameFeature);
  const { _id: id } = loaded;
  useEffect(() => send(frameShown(id)), [send, id]);
  const item = loaded.kind === 'program' ? { ...loaded, ...show } : loaded;
  const live = item.kind === 'program' && item.state === 'live';
  return {
    item,
    stage: stage ?? { status: item.access === 'free' ? 'open' : 'locked' },
    live,
    autoPlay: live || !sawLive,
    onPlay: useCallback(() => send(playAsked(id)), [send, id]),
    onUnlock: () => send(unlockAsked(id)),
    onWatched: (report) => send(timeWatched({ id, report })),
  };
}

export function useEmbedTickets(item: Playable): { item: Playable; onOpen(): void } {
  const send = useSend(frameFeature);
  return { item, onOpen: () => send(pageAsked(item)) };
}
