/** What the console knows of plans, and of the shows that wait for approval. */
import type { Instant } from './api';
import type { Price } from './catalogue';
import type { Image } from './media';
import type { PlanPeriod } from './plans';

/** A plan's form. */
export interface PlanValues {
  name: string;
  price: string;
  months: string;
  /** Empty for no trial. */
  trialDays: string;
  retired: boolean;
  mayHost: boolean;
}

export interface EditablePlan {
  period: PlanPeriod;
  values: PlanValues;
  /** Those whose plan renews. */
  members: number;
  /** Those of them who joined at another price or term, and keep it. */
  onEarlierTerms: number;
}

export interface WaitingShow {
  _id: string;
  title: string;
  description: string;
  artwork: Image | null;
  host: string | null;
  startsAt: Instant;
  isInstant: boolean;
  isPrivate: boolean;
  /** Null for a show without tickets. */
  price: Price | null;
  /** Changes whenever the host edits it. */
  version: string;
}

export interface ShowDecision {
  approve: boolean;
  /** For the host. */
  note: string;
  /** The version that was looked at. A show that has been edited since is not approved. */
  version?: string | undefined;
}
