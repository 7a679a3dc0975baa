import { currencyFeature } from '../accounts/currency';
import { languageFeature } from '../accounts/language';
import { pricesFeature } from '../accounts/prices';
import { sessionFeature } from '../accounts/session';
import type { AppStore } from '../runtime/store';

/** Every page asks who is there, their currency and the prices. Those calls can travel while it is drawn. */
export async function startEarlyFeatures(
  store: AppStore,
  pause: () => Promise<unknown>,
): Promise<void> {
  for (const feature of [sessionFeature, languageFeature, currencyFeature, pricesFeature]) {
    await pause();
    store.install(feature);
  }
}
