import type { Charge } from '@houselights/contracts/checkout';
import type { Letter, OrderPage } from '@houselights/contracts/mails';
import type { PurchasableKind } from '@houselights/contracts/paths';
import type { PlanPeriod } from '@houselights/contracts/plans';
import type { TransactionKind } from '@houselights/contracts/wallet';
import type { Tx } from '../../../platform/platform';
import type { Till } from '../services';
import type { NewOrder, OrderRow } from '../tables';
import type { Words } from '../../../platform/languages';

/** What someone wants to pay for. Stored orders hold a digest of it, so its fields keep their order. */
export type Subject =
  | { kind: 'item'; itemType: PurchasableKind; itemId: string }
  | { kind: 'plan'; period: PlanPeriod }
  /** With no cents, the whole token balance. */
  | { kind: 'donation'; recipientId: string; cents: number | null }
  | { kind: 'topUp'; cents: number };

export type SubjectOf<K> = Extract<Subject, { kind: K }>;

export interface Offer {
  order: Pick<NewOrder, 'kind' | 'itemId' | 'payeeId' | 'period' | 'startsAt'> & { title: Words };
  price: { cents: number } | { tokenUnits: bigint };
  methods: readonly Charge['method'][];
  /** The operator's part of the price, where there is a payee. */
  operatorSharePercent: number;
  physical?: boolean;
  /** For an offer whose goods are tokens: refuses a number that cannot be supplied. */
  supplyTokens?(tokenUnits: bigint): Promise<void>;
}

/** All that is particular to one kind of order. Nothing else asks which kind an order is. */
export interface OrderKind<S extends Subject = Subject> {
  /** What the subject is and costs for this user, or the reason why they cannot have it. */
  quote(till: Till, userId: string, subject: S): Promise<Offer>;
  /** Whether it draws on an item's limited stock, whose lock comes before the order's. */
  stocked?: boolean;
  /** Whether someone may well want another while the first is still being paid. */
  repeatable?: boolean;
  /** Refuses a buyer's own order that has lost its point, when it is made and when its card pays. */
  admit?(tx: Tx, till: Till, order: OrderRow): Promise<void>;
  /** Keeps the goods from other buyers while a card pays. */
  reserve?(tx: Tx, till: Till, order: OrderRow): Promise<OrderRow>;
  /** Hands the goods over, or refuses. Gives what the order should remember of it. */
  fulfil?(tx: Tx, till: Till, order: OrderRow): Promise<Partial<NewOrder>>;
  /** What the buyer is told in place of a receipt, where nothing has been paid yet. */
  letter?(till: Till, order: OrderRow): Letter | null;
  /** Takes the goods back after a full refund. */
  reverse?(tx: Tx, till: Till, order: OrderRow): Promise<void>;
  /** Undoes `reverse`, or refuses. Gives what the order should remember of it. */
  restore?(tx: Tx, till: Till, order: OrderRow): Promise<Partial<NewOrder>>;
  /** Its name in the ledger and on statements, and the page that its receipt leads to. */
  describe: { statement: TransactionKind; page: OrderPage };
}
