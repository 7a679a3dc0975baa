import type { Device, Remainder } from './accounts';
import type { Instant } from './api';
import type { Charge, OrderStatus } from './checkout';
import type { AuditEntry, Person } from './console';
import { t } from './i18n';
import type { StaffRole } from './staff';
import type { TicketSource } from './tickets';

/** The newest so many of each list are on a person's page. */
export const PERSON_ROWS = 100;

export const personPath = (id: string): string => `/admin/people/${id}`;

export const roleName = (role: StaffRole): string =>
  ({
    producer: t('Producer'),
    moderator: t('Moderator'),
    support: t('Support'),
    finance: t('Finance'),
    editor: t('Editor'),
  })[role];

export interface PersonOrder {
  _id: string;
  title: string;
  charge: Charge;
  /** Set when a part of it has been given back. */
  refunded: Charge | null;
  status: OrderStatus;
  /** Why it failed, or could not be honoured. */
  problem: string | null;
  /** It is unpaid as far as the site knows, and the card processor can be asked. */
  checkable: boolean;
  /** The card processor's id for the payment, or else for its page. */
  reference: string | null;
  createdAt: Instant;
}

/** One way in to one item. */
export interface PersonAccess {
  _id: string;
  title: string;
  source: TicketSource;
  /** How long it lasts once begun. Null for good. */
  hours: number | null;
  endsAt: Instant | null;
  /** Why it lets nobody in now. */
  obstacle: 'runOut' | 'takenDown' | 'cancelled' | null;
  grantedAt: Instant;
}

export const PERSON_TICKET_STATES = [
  'held',
  'waiting',
  'unsent',
  'sent',
  'given',
  'withdrawn',
] as const;

export interface PersonTicket {
  _id: string;
  title: string;
  /** `waiting` was mailed to this person, who has not claimed it. `unsent`, `sent` and `given` are theirs to give. */
  state: (typeof PERSON_TICKET_STATES)[number];
  /** Where its link was mailed, if it was. */
  email: string | null;
  createdAt: Instant;
}

export const MAIL_STATES = ['queued', 'sent', 'retrying', 'failed'] as const;

export interface PersonMail {
  _id: string;
  to: string;
  subject: string;
  /** `sent` means that the mail server took it. */
  state: (typeof MAIL_STATES)[number];
  /** The mail server's last refusal. */
  problem: string | null;
  /** A copy is kept, and it went to the address that the person still has. */
  repeatable: boolean;
  at: Instant;
}

/** All that staff need to settle why someone cannot get in. */
export interface PersonFile {
  person: Person;
  /** Guests and the account that have the same address. */
  namesakes: Person[];
  planEndsAt: Instant | null;
  /** What erasing would give up. */
  balance: Remainder;
  processor: 'stripe' | 'sandbox' | null;
  orders: PersonOrder[];
  access: PersonAccess[];
  tickets: PersonTicket[];
  devices: Device[];
  mails: PersonMail[];
  history: AuditEntry[];
  /** What the caller may do here. */
  may: { help: boolean; correct: boolean; export: boolean; erase: boolean; giveRoles: boolean };
}

/** A show that is on air or to come. */
export interface StageListing {
  _id: string;
  title: string;
  host: string | null;
  live: boolean;
  startsAt: Instant;
}
