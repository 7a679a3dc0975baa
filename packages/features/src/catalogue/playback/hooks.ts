import type { Program, Video } from '@houselights/contracts/catalogue';
import type { WatchReport } from '@houselights/contracts/insight';
import { useCallback, useEffect } from 'react';
import { useSelector } from 'react-redux';
import { useSend, type RootState } from '../../runtime/store';
import { useView } from '../views';
import { playbackFeature } from './sagas';
import {
  playbackAskedAgain,
  positionReached,
  timeWatched,
  watchEnded,
  watchStarted,
  type Cue,
  type Stage,
} from './slice';

const LOADING: Stage = { status: 'loading' };

/** How the opening of this item stands. */
export function stageOf(root: RootState, id: string): Stage {
  const state = playbackFeature.select(root);
  return state.id === id ? state.stage : LOADING;
}

/** The item's cue, while it has one. */
export function cueOf(root: RootState, id: string): Cue | null {
  const { cue } = playbackFeature.select(root);
  return cue?.id === id ? cue : null;
}

/** A cued video starts while its lease is on the way, and stops if that is refused. */
export const stageShown = (asked: Stage, cue: Cue | null): Stage =>
  cue && asked.status === 'loading'
    ? { status: 'ready', playback: cue.playback, positionS: cue.positionS }
    : asked;

export interface Watching {
  stage: Stage;
  /** Where the viewer stopped last time. */
  positionS: number | null;
  /** Asks for the playback anew. */
  onRenew(): void;
  /** Remembers the position. A preview has none. */
  onProgress?(positionS: number): void;
  /** Counts the time watched. A preview's does not count. */
  onWatched?(report: WatchReport): void;
}

/** Opens an item, or its preview, for as long as the page shows it, and counts one view once it plays. */
export function usePlayback({ kind, _id: id }: Video | Program, preview = false): Watching {
  const send = useSend(playbackFeature);
  useEffect(() => {
    send(watchStarted({ kind, id, preview }));
    return () => send(watchEnded());
  }, [send, kind, id, preview]);
  const asked = useSelector((root: RootState) => stageOf(root, id));
  const cue = useSelector((root: RootState) => (preview ? null : cueOf(root, id)));
  const stage = stageShown(asked, cue);
  useView(asked.status === 'ready' && !preview ? id : null);
  const onRenew = useCallback(() => send(playbackAskedAgain()), [send]);
  const onProgress = useCallback(
    (atS: number) => send(positionReached({ id, positionS: atS })),
    [send, id],
  );
  const positionS = stage.status === 'ready' ? stage.positionS : null;
  const onWatched = (report: WatchReport): void => send(timeWatched({ id, report }));
  return { stage, positionS, onRenew, ...(!preview && { onProgress, onWatched }) };
}
