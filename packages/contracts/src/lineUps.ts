import type { ItemKind, ProgramState } from './catalogue';
import type { PlanPeriod } from './plans';
import type { Asset } from './wallet';

export const MOST_IN_LINE_UP = 30;
export const MOST_PARTS = 10_000;
export const INVITATION_DAYS = 7;
export const INVITATION_PATH = '/studio/invitation';

export const lineUpPath = (id: string, area: 'studio' | 'admin' = 'studio'): string =>
  `/${area}/lineup/${id}`;

/** The kinds of item that can be sold, and so can have a line-up. */
export const takesLineUp = (kind: ItemKind): boolean =>
  ['program', 'video', 'channel', 'venue', 'clothes'].includes(kind);

export interface LineUpPlace {
  starId: string;
  /** Its weight against the others. */
  parts: number;
}

/** An item's or an offer's line-up, and what comes of it. */
export interface LineUp {
  _id: string;
  title: string;
  kind: ItemKind | 'offer';
  places: (LineUpPlace & { title: string })[];
  /** Whether a channel's or a venue's price goes to the artists in it. Null for anything else. */
  shared: boolean | null;
  /** What the caller may change. An owner cannot change what the operator has set. */
  may: 'all' | 'places' | 'nothing';
  /** Who a sale pays, before the operator's percentage, largest first. A null name is the site. */
  earners: { name: string | null; fraction: number }[];
  /** The stars in it that a sale does not pay. */
  unpaid: { title: string; why: 'noAccount' | 'leftOut' }[];
  /** The channels or the venue that sell it without paying its artists. */
  unsharedIn: string[];
}

/** An item or an offer whose line-up has the caller's star. */
export interface Billing {
  _id: string;
  title: string;
  /** The offer's, where the line-up is an offer's own. */
  offerName: string | null;
  href: string;
  /** Set for a show whose stage the star has. */
  state: ProgramState | null;
  fraction: number;
}

export interface ArtistTerms {
  /** What the operator takes of this artist's sales. */
  operatorPercent: number;
  /** How much of plan income is shared among artists. */
  poolPercent: number;
}

/** A star, as the operator deals with it. */
export interface Artist {
  _id: string;
  title: string;
  /** Of its account; null while it has none. */
  email: string | null;
  invitation: { email: string; sentAt: string; expired: boolean } | null;
  /** Null where `usualPercent` applies. */
  operatorPercent: number | null;
  usualPercent: number;
}

/** What waits for the caller's address. `artist` is for someone who is one by now. */
export interface Invitation {
  state: 'open' | 'expired' | 'none' | 'artist';
  /** Null unless it is open. */
  terms: { title: string; operatorPercent: number; plan: PlanPeriod | null } | null;
}

export interface PoolMonth {
  /** Such as `2031-05`, in UTC. */
  month: string;
  /** In base units, less what refunds took back. `kept` stayed with the site. */
  sums: { asset: Asset; paid: string; kept: string }[];
  artists: number;
}

/** The share of plan income that goes to artists. */
export interface Pool {
  percent: number;
  /** The last twelve in which there was something to share, newest first. */
  months: PoolMonth[];
  /** A month that should have been shared by now, and has not been. */
  overdue: string | null;
}
