import type { Platform } from '../../platform/platform';
import { createOutlet, type Outlet } from '../takes';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** A new connection has the show, and waits for the one before it to let go. */
    stageClaimed: { showId: string };
  }
}

/** What all of a process's broadcasts share. */
export interface StageDoor {
  outlet: Outlet;
  /** Calls `look` whenever a connection may have lost its right to the show. Gives a function that stops that. */
  watch(showId: string, look: () => void): () => void;
}

export function openStageDoor(platform: Platform): StageDoor {
  const watching = new Map<() => void, string>();
  const tell = (only?: string): void =>
    watching.forEach((showId, look) => (!only || showId === only) && look());
  platform.fanout.subscribe(
    'showChanged',
    ({ showId }) => tell(showId),
    () => tell(),
  );
  platform.fanout.subscribe(
    'stageClaimed',
    ({ showId }) => tell(showId),
    () => undefined,
  );
  return {
    outlet: createOutlet(platform),
    watch(showId, look) {
      watching.set(look, showId);
      return () => void watching.delete(look);
    },
  };
}
