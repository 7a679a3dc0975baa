import { currencyFeature } from '../currency';
import { pricesFeature } from '../prices';
import { sessionFeature } from '../session';
import type { AppStore } from '../store';

/** Every page asks who is there, their currency and the prices. Those calls can travel while it is drawn. */
export async function startEarlyFeatures(
  store: AppStore,
  pause: () => Promise<unknown>,
): Promise<void> {
  for (const feature of [sessionFeature, currencyFeature, pricesFeature]) {
    await pause();
    store.install(feature);
  }
}
