import type { Charge, PurchaseChoices } from '@houselights/contracts/checkout';
import type { Letter, OrderPage } from '@houselights/contracts/mails';
import type { PurchasableKind } from '@houselights/contracts/paths';
import type { PlanPeriod } from '@houselights/contracts/plans';
import type { TransactionKind } from '@houselights/contracts/wallet';
import type { Payee } from '../../../catalogue/lineUps';
import type { Tx } from '../../../platform/platform';
import type { Till } from '../services';
import type { Goods, LineRow, NewOrder, OrderRow } from '../tables';
import type { Words } from '../../../platform/languages';

/** What someone wants to pay for. Stored orders hold a digest of it, so its fields keep their order. */
export type Subject =
  /** Choices that were not made are absent. `shipTo` is an ISO code: when paying, that of the address. */
  | ({ kind: 'item'; itemType: PurchasableKind; itemId: string } & PurchaseChoices)
  | { kind: 'plan'; period: PlanPeriod }
  | { kind: 'planGift'; period: PlanPeriod }
  /** With no cents, the whole token balance. A tip's recipient is a show. */
  | { kind: 'donation'; recipientId: string; cents: number | null; tip?: true }
  | { kind: 'topUp'; cents: number };

/** Stands for someone with no account. No row has this id. */
export const NOBODY = '00000000-0000-0000-0000-000000000000';

export type SubjectOf<K> = Extract<Subject, { kind: K }>;

/** One thing in an order: a night of a pass, a garment, the postage. */
export interface OfferLine {
  title: Words;
  itemId: string | null;
  goods: Goods;
  quantity: number;
  /** A whole number. The price is split among the lines by it, so cents to be paid make exact weights. */
  weight: number;
  /** Who shares what tax and the operator leave. With nobody, it is the operator's. */
  payees: Payee[];
  /** Of the part of each payee who has no percentage of their own. */
  operatorSharePercent: number;
  size?: string;
  /** Whether its money waits for the item's show to end, if that is still to come when it is paid. */
  escrow: boolean;
}

export interface Offer {
  /** What the order remembers of it, such as `itemId`, `offerId`, `quantity` and `gift`. */
  order: Pick<NewOrder, 'kind'> & Partial<Omit<NewOrder, 'title'>> & { title: Words };
  /** The whole: after the discount and with postage, before any tax that comes on top. */
  price: { cents: number } | { tokenUnits: bigint };
  /** Without them it is one line, for `order.payeeId`. */
  lines?: OfferLine[];
  /** Those who share that one line, where they are several. */
  payees?: Payee[];
  /** What `price` has been lowered by. */
  discount?: { id: string; code: string; cents: number };
  /** For what a card goes on paying: the order's `recurring` then holds this and the price with tax. */
  recurring?: { months: number };
  methods: readonly Charge['method'][];
  /** The operator's part of the price, where there is a payee. */
  operatorSharePercent: number;
  physical?: boolean;
  /** For an offer whose goods are tokens: refuses a number that cannot be supplied. */
  supplyTokens?(tokenUnits: bigint): Promise<void>;
}

/** All that is particular to one kind of order. Nothing else asks which kind an order is. */
export interface OrderKind<S extends Subject = Subject> {
  /** What the subject is and costs for this user, or the reason why they cannot have it. An estimate's user is `NOBODY`. */
  quote(till: Till, userId: string, subject: S): Promise<Offer>;
  /** Whether it draws on an item's limited stock. That of each line's item is locked, by id, before the order. */
  stocked?: boolean;
  /** Whether someone may well want another while the first is still being paid. */
  repeatable?: boolean;
  /** Refuses a buyer's own order that has lost its point, when it is made and when its card pays. */
  admit?(tx: Tx, till: Till, order: OrderRow): Promise<void>;
  /** Keeps the goods from other buyers while a card pays. */
  reserve?(tx: Tx, till: Till, order: OrderRow): Promise<OrderRow>;
  /** Gives up whatever an unpaid, locked order still holds, as it fails. */
  release?(tx: Tx, till: Till, order: OrderRow): Promise<void>;
  /** Hands the goods over, or refuses. Gives what the order should remember of it. */
  fulfil?(tx: Tx, till: Till, order: OrderRow, lines: LineRow[]): Promise<Partial<NewOrder>>;
  /** Takes the stock of what `fulfil` gave, or refuses. Other buyers wait from here until the commit. */
  take?(tx: Tx, till: Till, order: OrderRow, lines: LineRow[]): Promise<void>;
  /** What the buyer is told in place of a receipt, where nothing has been paid yet. */
  letter?(till: Till, order: OrderRow): Letter | null;
  /**
   * Takes back the goods of these lines, each once. `order` is as it stood before, and `last` says
   * that nothing of it is left. A refund of a mere amount takes nothing back, and does not call this.
   */
  reverse?(tx: Tx, till: Till, order: OrderRow, lines: LineRow[], last: boolean): Promise<void>;
  /** Takes back some, and not all, of an order's tickets. */
  reduce?(tx: Tx, till: Till, order: OrderRow, count: number): Promise<void>;
  /** Undoes the last `reverse`, of these lines, or refuses. Gives what the order should remember of it. */
  restore?(tx: Tx, till: Till, order: OrderRow, lines: LineRow[]): Promise<Partial<NewOrder>>;
  /** Its name in the ledger and on statements, and the page that its receipt leads to. */
  describe: { statement: TransactionKind; page: OrderPage };
}
