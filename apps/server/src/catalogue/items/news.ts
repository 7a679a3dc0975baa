import type { Access } from '@houselights/contracts/catalogue';

/** What a show's audience, its host or the operator must be told. */
export type ShowNews =
  | 'moved'
  | 'startedEarly'
  | 'stillRehearsing'
  | 'cancelled'
  | 'missed'
  | 'takenDown'
  | 'hostSuspended'
  | 'hostRestored'
  | 'held'
  | 'paidOut'
  | 'refunded'
  | 'madeFree'
  | 'madePaid';

declare module '../../platform/platform/events' {
  interface Events {
    /** Announced while the tickets still have their holders. The `refunded` hear of it with their refund. */
    showNews: { showId: string; news: ShowNews; refunded?: string[] };
    /** Announced before it is stored. Throw a refusal to keep the item as it is. */
    accessChanging: { itemId: string; to: Access };
    /** An admin has hidden it from everyone. */
    itemTakenDown: { itemId: string };
    itemRestored: { itemId: string };
  }
}
