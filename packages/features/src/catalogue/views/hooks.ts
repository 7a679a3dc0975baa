import { useEffect } from 'react';
import { useSend } from '../../runtime/store';
import { itemViewed, viewsFeature } from './sagas';

/** Keeps the batching running on every page. */
export function useViewsBatching(): void {
  useSend(viewsFeature);
}

/** Queues one view of the item, once it is not null. */
export function useView(itemId: string | null): void {
  const send = useSend(viewsFeature);
  useEffect(() => {
    if (itemId) send(itemViewed(itemId));
  }, [send, itemId]);
}
