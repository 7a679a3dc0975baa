import type { Site } from '@houselights/contracts/site';
import { accountModule } from '../account';
import { countriesModule } from '../countries';
import { createFacebook } from '../facebook';
import type { ServerModule } from '../http';
import type { Images } from '../images';
import type { Limits } from '../limits';
import { createLinks } from '../links';
import type { Mailer } from '../mail';
import { pairingModule } from '../pairing';
import type { Platform } from '../platform';
import { createWelcome, sessionsModule } from '../sessions';
import { signInModule } from '../signIn';
import { twoFactorModule, type Codes } from '../twoFactor';
import { createDescribeUser, type UserFieldSource } from '../users';

interface Given {
  site: Site;
  images: Images;
  mailer: Mailer;
  limits: Limits;
  codes: Codes;
  /** Read on each call, so modules that are built later may still add to these two. */
  userFields: UserFieldSource[];
  modules: ServerModule[];
}

/** Every way to sign in, and My Account. */
export function accountModules(platform: Platform, given: Given): ServerModule[] {
  const describeUser = createDescribeUser(given.userFields);
  const services = {
    ...given,
    describeUser,
    facebook: createFacebook(platform),
    links: createLinks(platform, given),
    welcome: createWelcome(platform, describeUser),
  };
  given.site.facebook = services.facebook.settings;
  return [
    sessionsModule(platform),
    signInModule(platform, services),
    twoFactorModule(platform, services),
    pairingModule(platform, services),
    accountModule(platform, services),
    countriesModule(platform),
  ];
}
