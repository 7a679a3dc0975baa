import { useEffect } from 'react';
import { itemLoader, type ItemPage } from '../catalogue';
import type { Load } from '../../runtime/loading';
import { useSend, type Send } from '../../runtime/store';
import { playbackFeature } from './sagas';
import { watchExpected } from './slice';

/** Only an effect sets it, so on the server it is always empty. */
let shown: { page: ItemPage<'video'>; send: Send } | undefined;

/** While a video's own page shows, its play page needs no call to open, and asks for the playback before it is drawn. */
export function useVideoToPlay(page: ItemPage<'video'>): void {
  const send = useSend(playbackFeature);
  useEffect(() => {
    shown = { page, send };
    return () => (shown = undefined);
  }, [page, send]);
}

export const loadVideoToPlay: Load<ItemPage<'video'>> = async (http, address) => {
  const { id } = address.params;
  if (!shown || shown.page.subject._id !== id) return itemLoader('video')(http, address);
  const { page, send } = shown;
  send(watchExpected({ kind: 'video', id, preview: false }));
  return page;
};
