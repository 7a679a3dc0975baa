import { setTimeout as delay } from 'node:timers/promises';

/** Gives a wait that all who ask within `ms` share, so that they go on together, in their order. */
export function createGathering(ms: number): () => Promise<void> {
  let gathering: Promise<void> | undefined;
  return () => (gathering ??= delay(ms).then(() => (gathering = undefined)));
}
