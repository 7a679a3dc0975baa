import type { Site } from '@houselights/contracts/site';
import { audited } from '../../catalogue/audit';
import { browseModule } from '../../audience/browse';
import { chainModule, openChain, readChainSettings, type Chain } from '../../money/chain';
import { attemptsModule } from '../../money/attempts';
import { denominationModule, withoutTokenCalls } from '../../money/denomination';
import { openCards } from '../../money/cards';
import { openCheckout, readPaymentOptions, type Checkout } from '../../money/checkout';
import { commentsModule } from '../../audience/comments';
import { favoritesModule } from '../../audience/favorites';
import { informationModule } from '../../catalogue/information';
import { offersModule } from '../../money/offers';
import { guestFields, guestsModule } from '../../money/guests';
import { openPayouts } from '../../money/payouts';
import { redeemModule } from '../../money/redeem';
import { remindersModule } from '../../audience/reminders';
import { searchModule } from '../../audience/search';
import { subscriptionFields, subscriptionsModule } from '../../catalogue/subscriptions';
import { mailingsModule } from '../../audience/mailings';
import { embedsModule, isEmbeddingOn } from '../../video/embeds';
import { newsletterModule } from '../../audience/newsletter';
import { notificationsModule } from '../../audience/notifications';
import { watchingModule } from '../../audience/watching';
import type { Authenticate, ServerModule } from '../../platform/http';
import { createImages, imagesModule } from '../../platform/images';
import { balanceFields } from '../../money/ledger';
import { createLimits } from '../../platform/limits';
import { createMailer, mailModule } from '../../accounts/mail';
import { withShare, type Platform } from '../../platform/platform';
import { createPrices, pricesModule } from '../../money/prices';
import { createAuthenticate } from '../../accounts/sessions';
import { readSite, siteModule, storeBrandFile } from '../../platform/site';
import { openStorage } from '../../platform/storage';
import { captionsModule } from '../../video/captions';
import {
  DEMO_CODE,
  figuresStep,
  notificationsStep,
  demoPayouts,
  lineUpSteps,
  loopOnAir,
  setUpDemo,
  setUpDemoMoney,
  type SeedStep,
} from '../../demo/demo';
import { createReels } from '../../live/takes';
import { createRowFinder } from '../../live/frontRows';
import { mediaModule } from '../../video/media';
import { createPlaybacks, playbackModule } from '../../video/playback';
import { uploadsModule } from '../../video/uploads';
import { ticketsModule } from '../../money/tickets';
import { guestListModule } from '../../backstage/guestList';
import { statementModule } from '../../money/statement';
import { invoicesModule, statementLinks } from '../../money/invoices';
import { taxModule } from '../../money/tax';
import { createCodes } from '../../accounts/twoFactor';
import type { UserFieldSource } from '../../accounts/users';
import { walletFields, walletModule } from '../../money/wallet';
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
  const { config } = platform;
  const cards = await openCards(config);
  const chainSettings = readChainSettings(config);
  const payments = readPaymentOptions(config, {
    cards: cards !== null,
    chain: chainSettings.source !== 'none',
    demoCode: config.mode === 'demo' ? DEMO_CODE : null,
  });
  const site = readSite(config, payments);
  site.languages = platform.languages.offered;
  const modules: ServerModule[] = [];

  const storage = await openStorage(config);
  site.brand &&= await storeBrandFile(storage, site.brand);
  modules.push(siteModule(site, storage));

  const images = createImages(storage);
  modules.push(imagesModule(platform, storage));

  const demoSteps = setUpDemo(platform, site, storage, images);

  const watching = withShare(platform, 'playback');
  const reels = createReels(watching, storage);
  // In production mode too, where a site that began as a demo may still have the looping show.
  const playbacks = createPlaybacks(
    platform,
    storage,
    loopOnAir(watching, reels.onAir),
    () => isEmbeddingOn(platform.db),
    createRowFinder(watching),
  );
  modules.push(
    mediaModule(platform, storage, images, reels.files),
    { name: 'reels', routes: [], close: reels.close },
    uploadsModule(platform, storage),
    captionsModule(platform),
    playbackModule(platform, playbacks),
    embedsModule(platform, { site, playbacks }),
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

  const chain = await openChain(platform, site, chainSettings);
  userFields.push(walletFields(platform, chain));
  modules.push(chainModule(chain), walletModule(platform, { site, chain, codes, limits }));

  const checkout = await openCheckout(platform, { site, mailer, limits, codes, prices, cards });
  modules.push(attemptsModule(platform), checkout.module, redeemModule(platform, limits));
  modules.push(offersModule(platform, limits));
  if (!config.tokens) modules.push(await denominationModule(platform, checkout.till));
  userFields.push(guestFields(platform.db));
  modules.push(guestsModule(platform, checkout.till));
  demoSteps.push(...setUpDemoMoney(platform, checkout.till));
  if (config.mode === 'demo') demoSteps.push(...lineUpSteps(checkout.till));
  const payouts = openPayouts(platform, { site, mailer, limits, cards });
  modules.push(payouts.module);
  demoSteps.push(...demoPayouts(payouts.payer));

  modules.push(
    ticketsModule(platform, { site, mailer, limits }),
    guestListModule(platform, { site, mailer }),
    subscriptionsModule(platform),
    statementModule(platform, site, statementLinks),
    invoicesModule(platform, site, limits),
    taxModule(platform),
    browseModule(platform),
    await searchModule(platform),
    watchingModule(platform),
    remindersModule(platform, { site, mailer }),
    favoritesModule(platform),
    notificationsModule(platform, { site, mailer }),
    commentsModule(platform, limits),
    await informationModule(platform, site),
    newsletterModule(platform, { site, mailer, limits }),
    mailingsModule(platform, { site, mailer, limits }),
  );

  modules.push(
    ...liveModules(platform, {
      site,
      storage,
      images,
      mailer,
      limits,
      codes,
      checkout,
      playbacks,
      userFields,
    }),
  );

  const backstage = { site, storage, images, mailer, limits, prices, checkout, chain, modules };
  modules.push(...(await backstageModules(platform, backstage)));
  if (config.mode === 'demo') demoSteps.push(figuresStep(platform), notificationsStep(platform));

  return {
    site,
    modules: modules.map((module) =>
      audited(platform, config.tokens ? module : withoutTokenCalls(module)),
    ),
    checkout,
    chain,
    demoSteps,
    authenticate: createAuthenticate(platform),
  };
}
