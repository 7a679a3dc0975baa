import {
  ErrorCode,
  REFUSAL_REASONS,
  type RefusalDetails,
  type RefusalReason,
} from '@houselights/contracts/api';
import { say, SOURCE_LANGUAGE, t, voice, type Phrase } from '@houselights/contracts/i18n';

export interface RefusalExtras {
  details?: Omit<RefusalDetails, 'errorCode'>;
  /** Fields that stand beside `error` and `details` in the answer. */
  body?: object;
  headers?: Record<string, string>;
}

/** Thrown by a service to answer with a 4xx or 503. Its message is shown to the user. */
export class Refused extends Error {
  override name = 'Refused';

  constructor(
    readonly status: number,
    readonly errorCode: number,
    /** A phrase, where the refusal may be stored or mailed, and so read in another language. */
    readonly words: string | Phrase,
    readonly extras: RefusalExtras = {},
  ) {
    super(typeof words === 'string' ? words : say(words));
  }
}

/** A library's account of a malformed call, which is English: other languages say what it is about first. */
export const fromLibrary = (detail: string): string =>
  voice().language === SOURCE_LANGUAGE
    ? detail
    : t('The request could not be handled ({detail}).', { detail });

export const refuse = {
  /** A refusal that a client may act on. The reason decides the code, whose first three digits are the status. */
  because(reason: RefusalReason, message: string | Phrase, extras: RefusalExtras = {}): Refused {
    const code = REFUSAL_REASONS[reason];
    const details = { ...extras.details, reason };
    return new Refused(Math.floor(code / 1000), code, message, { ...extras, details });
  },
  invalid: (message: string, fields?: Record<string, string>): Refused =>
    new Refused(400, ErrorCode.invalidRequest, message, { details: { fields } }),
  signedOut: (): Refused =>
    new Refused(401, ErrorCode.credentialsNeeded, t('Please log in to continue')),
  forbidden: (message = t('You are not allowed to do this.')): Refused =>
    new Refused(403, ErrorCode.forbidden, message),
  notFound: (message: string | Phrase): Refused => new Refused(404, ErrorCode.notFound, message),
  conflict: (message: string | Phrase, fields?: Record<string, string>): Refused =>
    new Refused(409, ErrorCode.conflict, message, { details: { fields } }),
  tooLarge: (message: string): Refused => new Refused(413, ErrorCode.tooLarge, message),
  tooMany: (message: string, retryAfterS: number): Refused =>
    new Refused(429, ErrorCode.tooManyAttempts, message, {
      headers: { 'retry-after': String(Math.max(1, Math.ceil(retryAfterS))) },
    }),
  /** Too much of the same work is waiting already. */
  busy: (): Refused =>
    new Refused(503, ErrorCode.unavailable, t('The site is very busy. Try again in a moment.'), {
      headers: { 'retry-after': '5' },
    }),
  unavailable: (message: string): Refused => new Refused(503, ErrorCode.unavailable, message),
};
