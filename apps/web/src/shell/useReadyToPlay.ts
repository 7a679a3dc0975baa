import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { preloadPlayer, savesData } from '@houselights/ui/player';
import { useEffect } from 'react';

const PLAY_PAGES: Partial<Record<Item['kind'], () => Promise<unknown>>> = {
  video: () => import('../pages/browse/VideoPlay'),
  program: () => import('../pages/browse/ProgramPlay'),
};

/** Fetches the player's code while someone who may watch the item is still reading about it. */
export function useReadyToPlay({ kind }: Item, viewer: ViewerState | undefined): void {
  const importPage = viewer?.entitled ? PLAY_PAGES[kind] : undefined;
  useEffect(() => {
    if (savesData()) return;
    importPage?.()
      .then(preloadPlayer)
      // The click on Play asks again, and shows the failure.
      .catch(() => undefined);
  }, [importPage]);
}
