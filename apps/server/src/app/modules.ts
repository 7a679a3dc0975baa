import type { Site } from '@houselights/contracts/site';
import { audited } from '../audit';
import { browseModule } from '../browse';
import { chainModule, openChain, type Chain } from '../chain';
import { openCheckout, type Checkout } from '../checkout';
import { commentsModule } from '../comments';
import { favoritesModule } from '../favorites';
import { informationModule } from '../information';
import { redeemModule } from '../redeem';
import { remindersModule } from '../reminders';
import { searchModule } from '../search';
import { subscriptionFields, subscriptionsModule } from '../subscriptions';
import { updatesModule } from '../updates';
import { watchingModule } from '../watching';
import type { Authenticate, ServerModule } from '../http';
import { createImages, imagesModule } from '../images';
import { balanceFields } from '../ledger';
import { createLimits } from '../limits';
import { createMailer, mailModule } from '../mail';
import type { Platform } from '../platform';
import { createPrices, pricesModule } from '../prices';
import { createAuthenticate } from '../sessions';
import { readSite, siteModule } from '../site';
import { openStore } from '../store';
import { captionsModule } from '../captions';
import { setUpDemo, setUpDemoMoney, type SeedStep } from '../demo';
import { mediaModule } from '../media';
import { createPlaybacks, playbackModule } from '../playback';
import { uploadsModule } from '../uploads';
import { transactionsModule } from '../transactions';
import { createCodes } from '../twoFactor';
import type { UserFieldSource } from '../users';
import { walletFields, walletModule } from '../wallet';
import { accountModules } from './accounts';
import { backstageModules } from './backstage';
import { liveModules } from './live';

export interface Composition {
  site: Site;
  modules: ServerModule[];
  authenticate: Authenticate;
  checkout: Checkout;
  chain: Chain;
  /** What fills the demo, in order. A module adds its own to the end. */
  demoSteps: SeedStep[];
}

/** Builds every module, lowest first, and hands each what it needs of the others. */
export async function compose(platform: Platform): Promise<Composition> {
  const site = readSite(platform.config);
  const modules: ServerModule[] = [];

  modules.push(siteModule(site));

  const store = await openStore(platform.config);
  const images = createImages(store);
  modules.push(imagesModule(platform, store));

  const demoSteps = setUpDemo(platform, site, store, images);

  const playbacks = createPlaybacks(platform, store);
  modules.push(
    mediaModule(platform, store, images),
    uploadsModule(platform, store),
    captionsModule(platform),
    playbackModule(platform, playbacks),
  );

  const mailer = createMailer(platform, site);
  const limits = createLimits(platform);
  const codes = createCodes(platform, { mailer, limits });
  const prices = createPrices(platform);
  const userFields: UserFieldSource[] = [
    (userId) => subscriptionFields(platform.db, userId, platform.now()),
    (userId) => balanceFields(platform.db, userId),
  ];
  modules.push(
    mailModule(platform),
    pricesModule(prices),
    ...accountModules(platform, { site, images, mailer, limits, codes, userFields, modules }),
  );

  const chain = await openChain(platform, site);
  userFields.push(walletFields(platform, chain));
  modules.push(chainModule(chain), walletModule(platform, { site, chain, codes, limits }));

  const checkout = await openCheckout(platform, { site, mailer, limits, codes, prices });
  modules.push(checkout.module, redeemModule(platform, limits));
  demoSteps.push(...setUpDemoMoney(platform, site, checkout));

  modules.push(
    subscriptionsModule(platform),
    transactionsModule(platform, site),
    browseModule(platform),
    searchModule(platform),
    watchingModule(platform),
    remindersModule(platform, { site, mailer }),
    favoritesModule(platform),
    commentsModule(platform),
    informationModule(platform, site),
    updatesModule(platform, { site, mailer, limits }),
  );

  modules.push(
    ...liveModules(platform, {
      site,
      store,
      images,
      limits,
      codes,
      checkout,
      playbacks,
      userFields,
    }),
  );

  const backstage = { site, images, mailer, limits, prices, checkout, chain };
  modules.push(...(await backstageModules(platform, backstage)));

  return {
    site,
    modules: modules.map((module) => audited(platform, module)),
    checkout,
    chain,
    demoSteps,
    authenticate: createAuthenticate(platform),
  };
}
