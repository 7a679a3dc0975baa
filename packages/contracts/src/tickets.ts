import type { Instant, Page } from './api';
import type { ItemOf } from './catalogue';
import type { PurchasableKind } from './paths';

/** How someone came by an item. */
export const TICKET_SOURCES = ['order', 'gift', 'guestList', 'code', 'staff'] as const;
export type TicketSource = (typeof TICKET_SOURCES)[number];

/** Where a buyer sends on the tickets that are not their own. */
export const GIFTS_PATH = '/my-purchases/gifts';
export const claimPath = (token: string): string => `/claim/${token}`;
export const guestListPath = (showId: string): string => `/event/${showId}/guests`;

/** What a ticket gives. */
export interface TicketTerms {
  title: string;
  /** Empty for a plan. What an admin has taken down is left out. */
  items: ItemOf<PurchasableKind>[];
  /** The length of a plan. */
  months: number | null;
  /** Set for a rental or a replay window. */
  accessHours: number | null;
}

/** `off` is for a ticket whose show is cancelled, or whose item has been taken down. */
export const GIFT_STATES = ['unsent', 'sent', 'claimed', 'refunded', 'off'] as const;

/** A ticket or a plan that its buyer can give, or has given. */
export interface Gift extends TicketTerms {
  _id: string;
  state: (typeof GIFT_STATES)[number];
  /** The address that claims it, while it is `sent`. */
  link: string | null;
  /** Where the link was mailed, if it was. */
  email: string | null;
  /** When it was bought, sent or claimed, whichever was last. */
  changedAt: Instant;
}

export interface GiftPage extends Page<Gift> {
  /** How many of them all are still to be sent. */
  unsent: number;
}

/** `claimed` is by somebody else. `withdrawn` is a gift refunded, or an invitation revoked. */
export const CLAIM_STATES = ['open', 'yours', 'claimed', 'withdrawn', 'off'] as const;

/** What the link of a gift or an invitation leads to. */
export interface Claim extends TicketTerms {
  source: 'gift' | 'guestList';
  state: (typeof CLAIM_STATES)[number];
  /** Who a gift is from, and what they wrote. */
  from: string | null;
  note: string | null;
  /** Where the link was mailed, while it is `open`. */
  email: string | null;
}

/** The most invitations to one show, revoked ones included. */
export const MAX_GUESTS = 1000;
export const MAX_GUEST_FILE_BYTES = 512 * 1024;

export interface Invitee {
  /** May be empty. */
  name: string;
  email: string;
}

/** A line of a show's guest list. */
export interface ListedGuest extends Invitee {
  _id: string;
  /** The address that claims it, until it is claimed. */
  link: string | null;
  claimedAt: Instant | null;
}

export interface GuestList extends Page<ListedGuest> {
  /** The show's. */
  title: string;
  /** Of the whole list, whatever was searched for. */
  invited: number;
  claimed: number;
  /** Why nobody can be invited now, if that is so. */
  closed: string | null;
}

/** What was understood of a pasted or uploaded list. */
export interface GuestReading {
  /** Each address once, and none that is on the list already. */
  guests: Invitee[];
  /** How many are on the list already. */
  listed: number;
  /** The first lines that hold no usable address, and how many there are. */
  skipped: { line: number; text: string }[];
  skippedCount: number;
}
