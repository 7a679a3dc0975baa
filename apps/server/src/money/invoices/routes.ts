import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { periodSchema } from '@houselights/contracts/schemas/tax';
import type { Site } from '@houselights/contracts/site';
import type { InvoiceKind } from '@houselights/contracts/tax';
import { isStaff } from '@houselights/contracts/staff';
import { and, eq } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import { object, string } from 'yup';
import {
  idParams,
  refuse,
  route,
  searchQuery,
  type Route,
  type ServerModule,
} from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { orders } from '../checkout';
import { readSetup } from '../tax';
import { linesCsv, totalsCsv } from './export';
import { issueInvoice, issueMissing, type Desk } from './issue';
import type { Printed } from './pdf/render';
import { findPrinted, pageOfInvoices } from './reading';
import { invoices } from './tables';

/** Setting a PDF keeps the process busy for a moment. */
const DOWNLOADS: Limit = { what: 'invoice downloads', max: 100, windowS: 15 * 60 };

async function sendPdf(reply: FastifyReply, first: Printed, others: Printed[]): Promise<Buffer> {
  // PDFKit takes a while to load, and most processes never need it.
  const { renderPdf } = await import('./pdf/render');
  const file = await renderPdf(first, ...others);
  reply.type('application/pdf');
  reply.header('content-disposition', `attachment; filename="${first.number}.pdf"`);
  reply.header('cache-control', 'private, no-store');
  return file;
}

function orderFile(
  desk: Desk & { limits: Limits },
  kind: InvoiceKind,
  url: string,
  summary: string,
  note: string,
): Route {
  return route({
    method: 'GET',
    url,
    access: 'user',
    summary,
    note,
    answer: ['application/pdf'],
    params: idParams,
    async handler({ caller, params: { id }, reply }) {
      const seesAll = isStaff(caller, 'support', 'finance');
      if (!seesAll) await desk.limits.spend(DOWNLOADS, caller.userId);
      await desk.db.transaction(async (tx) => {
        const isOwn = seesAll ? undefined : eq(orders.userId, caller.userId);
        const [order] = await tx
          .select({ id: orders.id })
          .from(orders)
          .where(and(eq(orders.id, id), isOwn))
          .for('no key update');
        if (!order) throw refuse.notFound(t('That order was not found.'));
        await issueMissing(tx, desk, order.id);
      });
      const ofOrder = and(eq(invoices.orderId, id), eq(invoices.kind, kind));
      const [first, ...others] = await findPrinted(desk.db, ofOrder);
      if (first) return sendPdf(reply, first, others);
      throw refuse.notFound(
        kind === 'invoice'
          ? t('This order has no invoice. Only a paid sale has one.')
          : t('This order has no credit note. Only a refunded sale has one.'),
      );
    },
  });
}

export function invoicesModule(platform: Platform, site: Site, limits: Limits): ServerModule {
  const { db, events, languages, now } = platform;
  const desk = { db, languages, now, site, limits };
  events.on('orderDelivered', (tx, sold) => issueInvoice(tx, desk, sold));
  events.on('orderRefunded', (tx, { orderId }) => issueMissing(tx, desk, orderId));
  events.on('orderReinstated', (tx, { orderId }) => issueMissing(tx, desk, orderId));

  return {
    name: 'invoices',
    exportUserData: async (userId) => ({
      invoices: await db
        .select({ number: invoices.number, issuedAt: invoices.issuedAt, text: invoices.sheet })
        .from(invoices)
        .innerJoin(orders, eq(orders.id, invoices.orderId))
        .where(eq(orders.userId, userId))
        .orderBy(invoices.issuedAt),
    }),
    routes: [
      orderFile(
        desk,
        'invoice',
        '/api/orders/:id/invoice.pdf',
        'An order’s invoice, for its buyer or an admin',
        '404 for a donation, a top-up or an unpaid order. A refund that the bank undid adds a second invoice to the file.',
      ),
      orderFile(
        desk,
        'creditNote',
        '/api/orders/:id/credit-notes.pdf',
        'An order’s credit notes, for its buyer or an admin',
        'One for each refund, each on a page of its own.',
      ),
      route({
        method: 'GET',
        url: '/api/admin/invoices',
        access: 'admin',
        staff: ['finance'],
        summary: 'Invoices and credit notes, newest first',
        answer: answers.invoicePage,
        query: searchQuery,
        handler: ({ query }) => pageOfInvoices(db, query),
      }),
      route({
        method: 'GET',
        url: '/api/admin/invoices/:number',
        access: 'admin',
        staff: ['finance'],
        summary: 'An invoice or a credit note, by its number',
        answer: ['application/pdf'],
        params: object({ number: string().required().max(40) }),
        async handler({ params, reply }) {
          const [found] = await findPrinted(db, eq(invoices.number, params.number));
          if (!found) throw refuse.notFound(t('No invoice has that number.'));
          return sendPdf(reply, found, []);
        },
      }),
      route({
        method: 'GET',
        url: '/api/admin/accounting.csv',
        access: 'admin',
        staff: ['finance'],
        summary: 'Every payment and refund of a period, for an accountant',
        note: '`from` and `to` are days in the seller’s time zone, both included. `rows=totals` adds them up by country and rate.',
        answer: ['text/csv'],
        query: periodSchema(),
        async handler({ query: { from, to, rows }, reply }) {
          const period = { from, to, timeZone: (await readSetup(db)).seller.timeZone || 'UTC' };
          const lines = (rows === 'totals' ? totalsCsv : linesCsv)(db, period, site.tokenSymbol);
          reply.type('text/csv; charset=utf-8');
          reply.header('content-disposition', `attachment; filename="${rows}-${from}-${to}.csv"`);
          return Readable.from(lines, { objectMode: false });
        },
      }),
    ],
  };
}
