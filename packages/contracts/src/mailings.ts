import type { Instant, Page } from './api';

export const MAILING_MAXIMUMS = { subject: 150, message: 10_000 };
/** To one show's ticket holders, or to the newsletter list, in 24 hours. */
export const MAILINGS_A_DAY = 5;

export const writeToHoldersPath = (showId: string): string => `/event/${showId}/write`;

/** What a host writes to ticket holders, or the operator to the newsletter list. */
export interface MailingValues {
  subject: string;
  /** Plain text. Each line is a paragraph. */
  message: string;
}

export interface Mailing extends MailingValues {
  _id: string;
  sentAt: Instant;
  recipients: number;
  /** Those whose mail is still to be handed to the mail queue. */
  waiting: number;
}

/** The show that a mailing is about, and the name in which its host writes. */
export interface MailingShow {
  showId: string;
  title: string;
  hostName: string;
}

export interface MailingAudience {
  /** How many a mailing would go to now. */
  readers: number;
  /** Null for the newsletter. */
  show: MailingShow | null;
}

/** What has been sent, newest first. */
export type Mailings = Page<Mailing> & MailingAudience;
