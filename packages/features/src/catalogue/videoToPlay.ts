import { useEffect } from 'react';
import type { Load } from '../loading';
import { itemLoader, type ItemPage } from './details';

/** Only an effect sets it, so on the server it is always empty. */
let shown: ItemPage<'video'> | undefined;

/** While a video's own page shows, its play page needs no call to open. */
export function useVideoToPlay(page: ItemPage<'video'>): void {
  useEffect(() => {
    shown = page;
    return () => (shown = undefined);
  }, [page]);
}

export const loadVideoToPlay: Load<ItemPage<'video'>> = async (http, address) =>
  shown && shown.subject._id === address.params.id ? shown : itemLoader('video')(http, address);
