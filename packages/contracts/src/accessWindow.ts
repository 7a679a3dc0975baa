import type { Instant } from './api';

/** A rental, or the time in which a show's replay can be watched. */
export interface AccessWindow {
  hours: number;
  /** Null until the hours begin: at the first play, or when the show ends. */
  endsAt: Instant | null;
}
