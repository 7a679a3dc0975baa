import { answers } from '@houselights/contracts/answers';
import { voice } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import {
  TRANSACTION_KINDS,
  TRANSACTION_STATUSES,
  type Transaction,
} from '@houselights/contracts/wallet';
import { eq } from 'drizzle-orm';
import { Readable } from 'node:stream';
import { object, string } from 'yup';
import { pageQuery, route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { csvLines } from './csv';
import { allTransactions, pageOfTransactions, type LinksOf } from './service';
import { transactions } from './tables';

const filters = {
  kind: string().oneOf(TRANSACTION_KINDS),
  status: string().oneOf(TRANSACTION_STATUSES),
};

export function statementModule(
  { db, events }: Pick<Platform, 'db' | 'events'>,
  site: Site,
  linksOf: LinksOf,
): ServerModule {
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(transactions).where(eq(transactions.userId, userId));
  });

  return {
    name: 'transactions',
    async exportUserData(userId) {
      const rows: Transaction[] = [];
      for await (const row of allTransactions(db, { userId })) rows.push(row);
      return { transactions: rows };
    },
    routes: [
      route({
        method: 'GET',
        url: '/api/transactions',
        access: 'user',
        summary: 'The caller’s transactions, newest first',
        answer: answers.transactionPage,
        note: '`total` counts at most 1,000 rows past the page.',
        query: pageQuery.shape(filters),
        handler: ({ caller: { userId }, query }) =>
          pageOfTransactions(db, { ...query, userId }, query, linksOf),
      }),
      route({
        method: 'GET',
        url: '/api/transactions/export',
        access: 'user',
        summary: 'The caller’s transactions as a file',
        answer: ['text/csv'],
        note: 'In UTF-8, with exact amounts.',
        query: object(filters),
        handler({ caller: { userId }, query, reply }) {
          reply.type('text/csv; charset=utf-8');
          reply.header('content-disposition', 'attachment; filename="transactions.csv"');
          const lines = csvLines(db, { ...query, userId }, site.tokenSymbol, voice());
          return Readable.from(lines, { objectMode: false });
        },
      }),
    ],
  };
}
