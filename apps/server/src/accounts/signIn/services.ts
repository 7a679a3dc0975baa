import { ErrorCode } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { emailNotConfirmedMessage } from '@houselights/contracts/signIn';
import type { Site } from '@houselights/contracts/site';
import { string } from 'yup';
import type { Facebook } from '../facebook';
import { refuse, Refused } from '../../platform/http';
import { CROWD, type Limit, type Limits } from '../../platform/limits';
import type { Links } from '../mailedLinks';
import type { Mailer } from '../mail';
import type { Welcome } from '../sessions';
import type { Codes } from '../twoFactor';
import type { DescribeUser } from '../users';

export interface SignInServices {
  site: Site;
  mailer: Mailer;
  limits: Limits;
  links: Links;
  codes: Codes;
  welcome: Welcome;
  facebook: Facebook;
  describeUser: DescribeUser;
}

/** Counted by what was typed: one count for both would show which name belongs to which address. */
export const LOGIN_ATTEMPTS: Limit = { what: 'login attempts', max: 10, windowS: 15 * 60 };

/** A whole campus may sign up. Being told that an address has an account is what counts as a guess. */
export async function limitSignUp<T>(
  limits: Limits,
  ip: string,
  signUp: () => Promise<T>,
): Promise<T> {
  await limits.spendAddress('sign-ups', ip, CROWD);
  return limits.guess('sign-ups', ip, signUp, {
    failed: (outcome) =>
      outcome instanceof Refused && 'email' in (outcome.extras.details?.fields ?? {}),
  });
}

export const tokenField = string()
  .trim()
  .max(2000)
  .required(() => t('The token is missing.'));
export const returnToField = string().max(2000).nullable();

export function notConfirmed(): Refused {
  const errorCode = ErrorCode.emailNotConfirmed;
  return refuse.because('emailNotConfirmed', emailNotConfirmedMessage(), { body: { errorCode } });
}
