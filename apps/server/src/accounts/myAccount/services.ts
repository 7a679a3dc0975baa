import type { Site } from '@houselights/contracts/site';
import type { Facebook } from '../facebook';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import type { Limits } from '../../platform/limits';
import type { Links } from '../mailedLinks';
import type { Mailer } from '../mail';
import type { Codes } from '../twoFactor';
import type { DescribeUser } from '../users';

export interface AccountServices {
  site: Site;
  images: Images;
  mailer: Mailer;
  limits: Limits;
  links: Links;
  codes: Codes;
  facebook: Facebook;
  describeUser: DescribeUser;
  /** Every module of the site, each of which adds its part to an export. */
  modules: ServerModule[];
}
