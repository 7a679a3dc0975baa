import type { Device, LoginResponse, TwoFactorProvider } from './accounts';
import type { Instant } from './api';
import { phrase, say, t } from './i18n';

/** What a one-time code is for. It opens nothing else. */
export const OTP_SUBJECTS = [
  'CONFIG_SETUP',
  'CONFIG_UPDATE',
  'CONFIG_STATUS',
  'CONFIG_DELETE',
  'SIGN_IN',
  'RESET_PASSWORD',
  'CONFIRM_PAYMENT',
] as const;
export type OtpSubject = (typeof OTP_SUBJECTS)[number];

export const CodeError = { expired: 1, invalid: 3 } as const;

export const CODE_ERROR_MESSAGES = {
  get [CodeError.expired]() {
    return t('Confirmation session is expired. Please try the new code');
  },
  get [CodeError.invalid]() {
    return t('Confirmation code is invalid. Please try the new code');
  },
} as const;

const EMAIL_NOT_CONFIRMED = phrase(
  'Please check your email to confirm your account before you can login.',
);
const AUTHORIZATION_FAILED = phrase('The authorization process failed. Please try again later.');

export const emailNotConfirmedMessage = (): string => say(EMAIL_NOT_CONFIRMED);
export const authorizationFailedMessage = (): string => say(AUTHORIZATION_FAILED);

/** Always English. `emailNotConfirmedMessage` gives the language in use. */
export const EMAIL_NOT_CONFIRMED_MESSAGE = EMAIL_NOT_CONFIRMED.message as string;
/** Always English. `authorizationFailedMessage` gives the language in use. */
export const AUTHORIZATION_FAILED_MESSAGE = AUTHORIZATION_FAILED.message as string;

/** Added to a call that was refused for want of a code. `OTP` may also be a backup code. */
export interface CodeProof {
  OTP?: string;
  reqId?: string;
}

/** Stands beside `error` when a call needs a code, or was given a wrong or expired one. */
export interface TwoFactorDetails {
  provider: TwoFactorProvider;
  /** The request that the next code answers. Missing once it has expired. */
  reqId?: string;
  errorCode?: (typeof CodeError)[keyof typeof CodeError];
  /** After a wrong code: the same as `reqId`. */
  newReqId?: string;
  /** What the code confirms, such as a withdrawal's amount and address. */
  purpose?: string;
}

export interface TwoFactorSetup {
  provider: TwoFactorProvider;
  reqId: string;
  /** For an authenticator app: the key to type, and the address that the QR code holds. */
  authenticator: { secret: string; uri: string } | null;
}

/** The answer of every call that starts a session. */
export interface SessionStarted {
  data: LoginResponse;
  /** Whether the session should outlive the browser. */
  remember: boolean;
  /** Where the visitor was going, when a mailed link carried it. */
  returnTo?: string | null;
}

/** A first social login: the account is made once the missing details are given with `token`. */
export interface SocialInfoNeeded {
  token: string;
  email: string | null;
}

export interface Pairing {
  /** Shown on the device, and typed or scanned on a signed-in phone. */
  code: string;
  /** What the QR code holds. */
  url: string;
  /** Known to the device alone, which polls with it. */
  secret: string;
  expiresAt: Instant;
}

export type PairingDevice = Pick<Device, 'name'>;

export const PAIRING_POLL_MS = 2000;

/** The page that asks for a login by mail, and that the mailed link opens. */
export const MAIL_LOGIN_PATH = '/login/by-mail';
/** Longer than a second factor's, since it is enough by itself. */
export const LOGIN_CODE_DIGITS = 8;
export const MAIL_LOGIN_MINUTES = 30;

/** What a visitor was looking at when they were asked to log in. */
export interface Destination {
  title: string;
  startsAt?: Instant | null;
}
