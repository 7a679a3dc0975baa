import { useCallback, useEffect, useState } from 'react';
import { useSelector, useStore } from 'react-redux';
import { itemLoader, type ItemPage } from '../catalogue';
import type { Load } from '../../runtime/loading';
import { useSend, type RootState, type Send } from '../../runtime/store';
import { cueOf } from './hooks';
import { playbackFeature } from './sagas';
import { playIntended, watchExpected, type Cue } from './slice';

/** Only an effect sets it, so on the server it is always empty. */
let shown: { page: ItemPage<'video'>; send: Send } | undefined;

export interface VideoToPlay {
  /** What a player may load before Play is pressed. */
  cue: Cue | null;
  /** Asks for the cue. It counts no view, begins no rental and takes no place among the streams. */
  onPlayIntent(): void;
  /** Whether the cue is being played, ahead of its page. */
  starting: boolean;
  /** Begins that, if there is a cue, and says whether it has. */
  onPlay(): boolean;
  /** Ends it. */
  onStarted(): void;
}

/** While a video's own page shows, its play page needs no call to open, and asks for the playback before it is drawn. */
export function useVideoToPlay(page: ItemPage<'video'>): VideoToPlay {
  const send = useSend(playbackFeature);
  useEffect(() => {
    shown = { page, send };
    return () => (shown = undefined);
  }, [page, send]);
  const id = page.subject._id;
  const store = useStore<RootState>();
  const [starting, setStarting] = useState(false);
  return {
    cue: useSelector((root: RootState) => cueOf(root, id)),
    onPlayIntent: useCallback(() => send(playIntended(id)), [send, id]),
    starting,
    onPlay: useCallback(() => {
      const isCued = cueOf(store.getState(), id) !== null;
      setStarting(isCued);
      return isCued;
    }, [store, id]),
    onStarted: () => setStarting(false),
  };
}

export const loadVideoToPlay: Load<ItemPage<'video'>> = async (http, address) => {
  const { id } = address.params;
  if (!shown || shown.page.subject._id !== id) return itemLoader('video')(http, address);
  const { page, send } = shown;
  send(watchExpected({ kind: 'video', id, preview: false }));
  return page;
};
