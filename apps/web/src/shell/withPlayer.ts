import type { Load } from '@houselights/features/loading';
import { preloadPlayer, savesData } from '@houselights/ui/player';

/** For a play page that is opened by its address: the player's code comes alongside the page's data. */
export const withPlayer =
  <Data>(load: Load<Data>): Load<Data> =>
  (...asked) => {
    // The Player asks again, and shows the failure.
    if (!savesData()) preloadPlayer().catch(() => undefined);
    return load(...asked);
  };
