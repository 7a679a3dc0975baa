import type { Page } from '@houselights/contracts/api';
import { siteCurrency } from '@houselights/contracts/currency';
import type { InvoiceLinks, InvoiceSummary } from '@houselights/contracts/tax';
import { and, count, desc, eq, getTableColumns, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Paging } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import { containing, offsetOf, type Db } from '../../platform/platform';
import { invoiceLinksOf, orders } from '../checkout';
import { paymentRef } from './issue';
import type { Printed } from './pdf/render';
import { invoices } from './tables';

/** Oldest first. */
export async function findPrinted(db: Db, where: SQL | undefined): Promise<Printed[]> {
  const rows = await db.select().from(invoices).where(where).orderBy(invoices.serial);
  const printed: Printed[] = [];
  for (const { orderId, ref, number, sheet, issuedAt } of rows) {
    const [corrected] =
      ref === paymentRef(orderId)
        ? []
        : await db
            .select({ number: invoices.number })
            .from(invoices)
            .where(and(eq(invoices.orderId, orderId), eq(invoices.ref, paymentRef(orderId))));
    printed.push({ sheet, issuedAt, number: String(number), corrected: corrected?.number ?? null });
  }
  return printed;
}

export async function pageOfInvoices(
  db: Db,
  { search, ...paging }: Paging & { search?: string | undefined },
): Promise<Page<InvoiceSummary>> {
  const where = search
    ? or(
        containing(search, invoices.number, invoices.buyer, orders.title),
        sql`${orders.id}::text = ${search}`,
      )
    : undefined;
  const { sheet: _, ...listed } = getTableColumns(invoices);
  const rows = await db
    .select({ invoice: listed, order: orders })
    .from(invoices)
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .where(where)
    .orderBy(desc(invoices.issuedAt), desc(invoices.serial))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const [counted] = await db
    .select({ total: count() })
    .from(invoices)
    .innerJoin(orders, eq(orders.id, invoices.orderId))
    .where(where);
  const data = rows.map(({ invoice, order }) => ({
    _id: String(invoice.number),
    kind: invoice.kind,
    orderId: order.id,
    title: spoken(titleOf(order)),
    issuedAt: invoice.issuedAt.toISOString(),
    buyer: invoice.buyer,
    country: order.country,
    totalCents: invoice.totalCents,
    taxCents: invoice.taxCents,
    currency: order.currency ?? siteCurrency(),
    url: `/api/admin/invoices/${invoice.number}`,
  }));
  return { data, total: counted?.total ?? 0 };
}

const ORDER_IN_REF = /^(order|refund):([\da-f-]{36})(?!.*:tokens$)/;

/** The PDF for each row of a statement that has one, by its `ref`. A payee's rows have none. */
export async function statementLinks(
  db: Db,
  userId: string,
  refs: string[],
): Promise<Map<string, InvoiceLinks>> {
  const named = refs.flatMap((ref) => {
    const [, step, orderId] = ORDER_IN_REF.exec(ref) ?? [];
    return orderId ? [{ ref, step, orderId }] : [];
  });
  if (named.length === 0) return new Map();
  const ids = named.map(({ orderId }) => orderId);
  const own = await db
    .select()
    .from(orders)
    .where(and(inArray(orders.id, ids), eq(orders.userId, userId)));
  return new Map(
    named.flatMap(({ ref, step, orderId }) => {
      const order = own.find(({ id }) => id === orderId);
      if (!order) return [];
      const { invoiceUrl, creditNoteUrl } = invoiceLinksOf(order);
      return [[ref, step === 'order' ? { invoiceUrl } : { creditNoteUrl }] as const];
    }),
  );
}
