import type { Site } from '@houselights/contracts/site';
import { myAccountModule } from '../../accounts/myAccount';
import { countriesModule } from '../../accounts/countries';
import { createFacebook } from '../../accounts/facebook';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import type { Limits } from '../../platform/limits';
import { createLinks } from '../../accounts/mailedLinks';
import type { Mailer } from '../../accounts/mail';
import { pairingModule } from '../../accounts/pairing';
import type { Platform } from '../../platform/platform';
import { createWelcome, sessionsModule } from '../../accounts/sessions';
import { signInModule } from '../../accounts/signIn';
import { twoFactorModule, type Codes } from '../../accounts/twoFactor';
import { createDescribeUser, type UserFieldSource } from '../../accounts/users';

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
    myAccountModule(platform, services),
    countriesModule(platform),
  ];
}
