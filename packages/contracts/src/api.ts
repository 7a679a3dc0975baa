/** One page of a list. Pages start at 1. */
export interface Page<T> {
  data: T[];
  total: number;
}

export const DEFAULT_PAGE_SIZE = 24;
export const MAX_PAGE_SIZE = 100;

/** An instant in ISO 8601, UTC. */
export type Instant = string;

export const ErrorCode = {
  invalidRequest: 400001,
  /** Credentials or a second factor are needed. */
  credentialsNeeded: 401001,
  sessionRevoked: 401002,
  emailNotConfirmed: 401003,
  /** Comes with `details.canBeRefreshed`. */
  accessTokenExpired: 401004,
  notEnoughFunds: 402001,
  forbidden: 403001,
  notEntitled: 403002,
  notFound: 404001,
  conflict: 409001,
  nothingToPlay: 409002,
  floatEmpty: 409010,
  soldOut: 409011,
  alreadyOwned: 409012,
  quoteExpired: 409013,
  tooLarge: 413001,
  tooManyAttempts: 429001,
  serverError: 500001,
  unavailable: 503001,
} as const;

/** The refusals that a client may act on, each with its code. A reason is never renamed; its text may be. */
export const REFUSAL_REASONS = {
  codeNeeded: ErrorCode.credentialsNeeded,
  sessionRevoked: ErrorCode.sessionRevoked,
  emailNotConfirmed: ErrorCode.emailNotConfirmed,
  accessTokenExpired: ErrorCode.accessTokenExpired,
  lowBalance: ErrorCode.notEnoughFunds,
  planNeeded: ErrorCode.forbidden,
  notEntitled: ErrorCode.notEntitled,
  pairingExpired: ErrorCode.notFound,
  notOnSale: ErrorCode.conflict,
  keyReused: ErrorCode.conflict,
  attemptClosed: ErrorCode.conflict,
  /** An earlier card payment for the same thing has turned out to be paid. */
  alreadyPaid: ErrorCode.conflict,
  /** An earlier payment for it is on its way from a bank, or has just been begun elsewhere. */
  paymentSettling: ErrorCode.conflict,
  paymentOpen: ErrorCode.conflict,
  /** The card processor cannot say what became of an earlier payment. */
  paymentUnchecked: ErrorCode.unavailable,
  /** An edit would undo a newer one. Comes with `details.fields` and `details.current`. */
  changedMeanwhile: ErrorCode.conflict,
  /** More of an order has been refunded than the caller knew. */
  orderChanged: ErrorCode.conflict,
  nothingToPlay: ErrorCode.nothingToPlay,
  floatEmpty: ErrorCode.floatEmpty,
  soldOut: ErrorCode.soldOut,
  alreadyOwned: ErrorCode.alreadyOwned,
  quoteExpired: ErrorCode.quoteExpired,
  stalePrice: ErrorCode.unavailable,
  cardsDown: ErrorCode.unavailable,
  tooManyBroadcasts: ErrorCode.conflict,
  /** The server has all the viewers that it can serve. Comes with `details.retryAfterS`. */
  houseFull: ErrorCode.unavailable,
} as const;
export type RefusalReason = keyof typeof REFUSAL_REASONS;

export interface RefusalDetails {
  errorCode: number;
  /** Set where a client may want to do more than show the message. */
  reason?: RefusalReason;
  canBeRefreshed?: boolean;
  /** When to ask again, as `Retry-After` says too. */
  retryAfterS?: number;
  /** A message for each request field that was refused. */
  fields?: Record<string, string>;
  /** What the refused fields hold now. Lay it over `startedFrom` to replace them knowingly. */
  current?: Record<string, unknown>;
}

/** The body of every 4xx and 5xx answer. */
export interface Refusal {
  error: string;
  details: RefusalDetails;
}

/** Where something that loads stands. */
export type Loadable<T> =
  { status: 'loading' } | { status: 'failed'; message: string } | { status: 'ready'; data: T };

/** A list that grows a page at a time. `loading` and `failed` concern the next page. */
export interface Feed<T> {
  items: T[];
  total: number;
  status: 'loading' | 'ready' | 'failed';
}

/** Where a form's submission stands. */
export type Submission =
  | { status: 'idle' }
  | { status: 'busy' }
  | {
      status: 'failed';
      message: string;
      fields?: Record<string, string>;
      /** What the refused fields hold now, if someone else has changed them. */
      current?: Record<string, unknown>;
    }
  | { status: 'succeeded'; message?: string };

/** What was typed into a form and not yet sent, kept while its page is away. */
export interface KeptDraft {
  /** Null when there is none, or until it has been read. */
  values: Record<string, unknown> | null;
  /** Called with the fields that have been changed; null when none is. */
  onChange(values: Record<string, unknown> | null): void;
}
