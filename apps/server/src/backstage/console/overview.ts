import { answers } from '@houselights/contracts/answers';
import type { Books, Overview } from '@houselights/contracts/console';

import { eq } from 'drizzle-orm';
import { artistApplications } from '../applications';
import { shows } from '../../catalogue/items';
import type { Chain } from '../../money/chain';
import { orders } from '../../money/checkout';
import { figuresByDay, spanQuery, sumsOf } from '../figures';
import { route, type Route } from '../../platform/http';
import { accounts, auditLedger, balanceOf, hasEntries } from '../../money/ledger';
import { countFailedJobs, type Platform } from '../../platform/platform';
import { reports } from '../reports';
import { NEEDS_ATTENTION } from './sales';

export function overviewRoutes({ db, log, now }: Platform, chain: Chain): Route[] {
  async function books(): Promise<Books> {
    let found: Books['chain'] = 'down';
    try {
      found = (await chain.reconcile()) ?? 'off';
    } catch (err) {
      log.warn({ err }, 'The chain could not be read');
    }
    return {
      chain: found,
      faults: typeof found === 'string' ? await auditLedger(db) : found.faults,
    };
  }

  return [
    route({
      method: 'GET',
      url: '/api/admin/overview',
      access: 'admin',
      staff: ['finance'],
      summary: 'Sales figures, the float, and what waits for an admin',
      answer: answers.overview,
      query: spanQuery,
      async handler({ query }): Promise<{ data: Overview }> {
        const float = await balanceOf(db, accounts.float);
        const revenue = {
          token: await balanceOf(db, accounts.revenue('token')),
          cents: await balanceOf(db, accounts.revenue('cents')),
        };
        const tax = {
          token: await balanceOf(db, accounts.tax('token')),
          cents: await balanceOf(db, accounts.tax('cents')),
        };
        return {
          data: {
            days: await figuresByDay(db, now(), query.days),
            revenue: sumsOf(revenue),
            ...((tax.token !== 0n || tax.cents !== 0n) && { tax: sumsOf(tax) }),
            floatUnits: String(float),
            floatIsLow: float < chain.settings.low.float && (await hasEntries(db, accounts.float)),
            waiting: {
              applications: await db.$count(
                artistApplications,
                eq(artistApplications.status, 'pending'),
              ),
              reports: await db.$count(reports, eq(reports.status, 'open')),
              orders:
                (await db.$count(orders, NEEDS_ATTENTION)) +
                (await db.$count(shows, eq(shows.held, true))),
              jobs: await countFailedJobs(db),
            },
          },
        };
      },
    }),
    route({
      method: 'GET',
      url: '/api/admin/books',
      access: 'admin',
      staff: ['finance'],
      summary: 'The ledger, checked against itself and against the chain',
      answer: answers.books,
      handler: async (): Promise<{ data: Books }> => ({ data: await books() }),
    }),
  ];
}
