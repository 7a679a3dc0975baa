import type { Tx } from './database/types';

/**
 * What modules announce to the modules above them, which they may not import. A module adds its
 * own events with `declare module '../../platform/platform/events'`.
 */
export interface Events {
  /** Something that guests see has changed, so cached pages are out of date. */
  publicContentChanged: undefined;
}

type Listener<E extends keyof Events> = (tx: Tx, payload: Events[E]) => Promise<void> | void;

/** Listeners run in the announcer's transaction: one that throws undoes the whole change. */
export interface EventBus {
  on<E extends keyof Events>(event: E, listener: Listener<E>): void;
  emit<E extends keyof Events>(tx: Tx, event: E, payload: Events[E]): Promise<void>;
}

export function createEventBus(): EventBus {
  const listeners = new Map<keyof Events, unknown[]>();
  return {
    on(event, listener) {
      listeners.set(event, [...(listeners.get(event) ?? []), listener]);
    },
    async emit(tx, event, payload) {
      for (const listener of listeners.get(event) ?? []) {
        await (listener as Listener<typeof event>)(tx, payload);
      }
    },
  };
}
