import { voice } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import { users } from '../../accounts/users';
import {
  prepared,
  preparedInsert,
  type Platform,
  type Slots,
  type Tx,
} from '../../platform/platform';
import { isSale, orderLines, orderPostings, orders, type LineRow } from '../checkout';
import { sellerOf, taxSetup } from '../tax';
import { invoices, type InvoiceRow } from './tables';
import { buyerOf, wordSheet, type Movement, type Sale, type Billed } from './wording';

export type Desk = Pick<Platform, 'db' | 'languages' | 'now'> & { site: Site };

type Found = Omit<Sale, 'buyer'> & { user: Billed; lines: LineRow[] };

export const paymentRef = (orderId: string): string => `order:${orderId}`;

type Sold = Pick<Found, 'order' | 'lines'>;

const BILLED = {
  addresses: users.addresses,
  firstName: users.firstName,
  lastName: users.lastName,
  email: users.email,
  language: users.language,
};

const readParties = prepared((db, { userId }: Slots<{ userId: string }>) =>
  db
    .select({ user: BILLED, seller: taxSetup.seller })
    .from(users)
    .leftJoin(taxSetup, eq(taxSetup.id, true))
    .where(eq(users.id, userId)),
);

const insertInvoice = preparedInsert(invoices);

async function withParties(tx: Tx, sold: Sold): Promise<Found | null> {
  const [parties] = isSale(sold.order) ? await readParties(tx, { userId: sold.order.userId }) : [];
  return parties ? { ...sold, user: parties.user, seller: sellerOf(parties.seller) } : null;
}

async function findSale(tx: Tx, orderId: string): Promise<Found | null> {
  const rows = await tx
    .select({ order: orders, line: orderLines })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(eq(orders.id, orderId))
    .orderBy(orderLines.position);
  const order = rows[0]?.order;
  return order ? withParties(tx, { order, lines: rows.map(({ line }) => line) }) : null;
}

const paymentOf = ({ order, lines }: Found, at: Date): Movement => ({
  kind: 'payment',
  ref: paymentRef(order.id),
  at,
  figures: lines.map((line) => ({ ...line, line })),
});

/** What corrects an invoice takes its buyer and language, whatever has become of the account. */
async function issue(
  tx: Tx,
  { site, languages, now }: Desk,
  { order, user, seller }: Found,
  movement: Movement,
  like: { corrected?: Pick<InvoiceRow, 'sheet'>; language?: string },
): Promise<Pick<InvoiceRow, 'sheet'>> {
  const earlier = like.corrected?.sheet;
  const language =
    earlier?.language ?? languages.choose(user.language, order.cardWords?.language, like.language);
  const issuedAt = now();
  const sheet = languages.speak(language, () => {
    const buyer = earlier?.buyer ?? buyerOf(order, user);
    return wordSheet({ order, seller, buyer }, movement, site, issuedAt);
  });
  const sumOf = (field: 'cents' | 'taxCents'): number | null =>
    movement.figures.some(({ cents }) => cents === null)
      ? null
      : movement.figures.reduce((sum, one) => sum + (one[field] ?? 0), 0);
  await insertInvoice(tx, {
    kind: movement.kind === 'refund' ? 'creditNote' : 'invoice',
    orderId: order.id,
    ref: movement.ref,
    buyer: sheet.buyer.name,
    totalCents: sumOf('cents'),
    taxCents: sumOf('taxCents'),
    sheet,
    issuedAt,
  });
  return { sheet };
}

/** In the transaction that pays the order. */
export async function issueInvoice(tx: Tx, desk: Desk, sold: Sold): Promise<void> {
  const sale = await withParties(tx, sold);
  if (sale)
    await issue(tx, desk, sale, paymentOf(sale, desk.now()), { language: voice().language });
}

/**
 * Issues whatever the order lacks: a credit note for each refund, an invoice for each refund that
 * was undone, and the first invoice of an order from before the site kept any. The caller holds its lock.
 */
export async function issueMissing(tx: Tx, desk: Desk, orderId: string): Promise<void> {
  const sale = await findSale(tx, orderId);
  if (!sale) return;
  const issued = await tx.select().from(invoices).where(eq(invoices.orderId, orderId));
  const postings = await tx
    .select()
    .from(orderPostings)
    .where(eq(orderPostings.orderId, orderId))
    .orderBy(orderPostings.id);

  const paidAt = postings.find(({ kind }) => kind === 'payment')?.createdAt ?? sale.order.createdAt;
  const corrected =
    issued.find(({ ref }) => ref === paymentRef(orderId)) ??
    (await issue(tx, desk, sale, paymentOf(sale, paidAt), {}));

  const done = new Set(issued.map(({ ref }) => ref));
  for (const { kind, ref, createdAt } of postings) {
    if (kind === 'payment' || done.has(ref)) continue;
    done.add(ref);
    const figures = sale.lines.flatMap((line) =>
      postings
        .filter((one) => one.ref === ref && one.lineId === line.id && one.amount !== 0n)
        .map((one) => ({ ...one, line })),
    );
    if (figures.length > 0)
      await issue(tx, desk, sale, { kind, ref, at: createdAt, figures }, { corrected });
  }
}
