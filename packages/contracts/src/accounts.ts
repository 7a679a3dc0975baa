import type { Instant } from './api';
import type { PlanPeriod } from './plans';
import type { StaffRole } from './staff';

export const GENDERS = ['male', 'female'] as const;
export type Gender = (typeof GENDERS)[number];
/** What a form or a request may say. `undisclosed` is stored as nothing. */
export type GenderAnswer = Gender | 'undisclosed';
export type Role = 'user' | 'admin';

export interface ExternalWallet {
  _id: string;
  address: string;
}

export interface User {
  id: string;
  userName: string;
  fullName: string;
  avatar: string | null;
  avatarColor: string;
  email: string;
  verify: boolean;
  role: Role;
  /** Only for someone who has been given a part of an admin's work. */
  staff?: StaffRole[];
  /** For display only; `balanceWei` is exact. */
  balanceBNB: number;
  /** For display only; `balanceTokenUnits` is exact. */
  BSCTokens: number;
  balanceWei: string;
  balanceTokenUnits: string;
  /** What the deposit QR code encodes. Null on a site with no chain. */
  BSCWalletQR: string | null;
  BSCWalletAddress: string | null;
  country: string;
  linkedArtistId: string | null;
  subscriptionDateEnd: Instant | null;
  subscriptionTypeId: string | null;
  subscriptionCanceled: boolean;
  /** The running plan. A cancelled one keeps it until its time is over. */
  subscriptionPeriod: PlanPeriod | null;
  instantLiveId: string | null;
  /** The live rooms that the user moderates. */
  moderateRooms?: string[];
  externalWalletProviders: ExternalWallet[];
  preferredCategories: string[];
  /** True once interests were chosen or skipped, on any device. */
  interestsAsked?: boolean;
  /** Null until the account has one. It may since have been switched off. */
  language?: string | null;
  has2FA: boolean;
  /** Whether a social login is linked. */
  provider: boolean;
  /** Only for someone who has no account, and has given an address to buy or claim a ticket. */
  guest?: Guest;
}

export interface Guest {
  /** Where receipts go. Nobody has proved it. */
  email: string;
  /** Whether they have bought or claimed something that is in no account yet. */
  holding?: boolean;
  /** Whether the address's reader has taken all that this guest has into their account. */
  adopted?: boolean;
}

export interface Session {
  accessToken: string;
  refreshToken: string;
}

export type LoginResponse = Omit<User, 'id'> & Session & { _id: string };

export interface Country {
  /** ISO 3166-1 alpha-2. */
  code: string;
  name: string;
}

// eslint-disable-next-line words/no-bare-string -- The API names countries in English; screens go by the code.
export const DEFAULT_COUNTRY: Country = { code: 'US', name: 'United States' };

export const TWO_FACTOR_PROVIDERS = ['EMAIL', 'AUTHENTICATOR'] as const;
export type TwoFactorProvider = (typeof TWO_FACTOR_PROVIDERS)[number];

/** A signed-in browser, TV or headset. */
export interface Device {
  _id: string;
  /** Such as "Firefox on Windows". */
  name: string;
  kind: 'browser' | 'phone' | 'tv';
  createdAt: Instant;
  lastSeenAt: Instant;
  current: boolean;
}

/** A message in the demo's inbox. */
export interface InboxMessage {
  _id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  sentAt: Instant;
}

/** What an account still holds when it is to be deleted, in base units. */
export interface Remainder {
  token: string;
  bnb: string;
  /** Card earnings that were not paid out. */
  cents: string;
}
