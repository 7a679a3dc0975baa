import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { useCallback, useEffect } from 'react';
import { useUser } from '../../accounts/session';
import { useFeature, useSend } from '../../runtime/store';
import { viewerFeature } from './sagas';
import { favoriteToggled, itemsShown, reminderToggled } from './slice';

export interface Viewer {
  /** By item id; empty for a guest. */
  viewerStates: Record<string, ViewerState>;
  onToggleFavorite(item: Item): void;
}

/** What the signed-in viewer owns, likes and has watched among the items on the page. */
export function useViewer(items: readonly Pick<Item, '_id'>[]): Viewer {
  const [viewerStates, send] = useFeature(viewerFeature);
  const userId = useUser()?.id;
  const ids = items.map((item) => item._id).join();
  useEffect(() => {
    if (userId && ids) send(itemsShown(ids.split(',')));
  }, [send, userId, ids]);
  return {
    viewerStates,
    onToggleFavorite: useCallback(({ _id }) => send(favoriteToggled({ _id })), [send]),
  };
}

export function useToggleReminder(): (item: Item) => void {
  const send = useSend(viewerFeature);
  return ({ _id, title }) => send(reminderToggled({ _id, title }));
}
