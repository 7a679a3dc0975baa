import type { Site } from '@houselights/contracts/site';
import type { LoggingMailer } from '../../accounts/mail';
import type { Links } from '../../accounts/mailedLinks';
import type { Checkout } from '../../money/checkout';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';

export interface SupportNeeds {
  site: Site;
  images: Images;
  mailer: LoggingMailer;
  limits: Limits;
  checkout: Checkout;
  /** Every module of the site, each of which adds its part to an export. */
  modules: ServerModule[];
}

export type Desk = Platform & SupportNeeds & { links: Links };

export const PERSON = '/api/admin/users/:id';
export const FOR_SUPPORT = { access: 'admin', staff: ['support'] } as const;

/** To one person, by all the staff together. */
export const STAFF_MAILS: Limit = { what: 'emails to this address', max: 20, windowS: 15 * 60 };
export const mailsKey = (userId: string): string => `staff:${userId}`;
