import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { CardTransfer, ConnectOverview } from '@houselights/contracts/payouts';
import { eq, sql } from 'drizzle-orm';
import { getUser, requireNoInterest } from '../../accounts/users';
import { describeAct } from '../../catalogue/audit';
import { idParams, pageQuery, refuse, route, type Route } from '../../platform/http';
import { rowsOf, type Db } from '../../platform/platform';
import { markMade, requireKey } from '../attempts';
import { accounts, balanceOf } from '../ledger';
import { bookTransfer } from './books';
import { findAccount, ofUser, refreshAccount, requireConnect } from './connecting';
import { pageOfTransfers } from './reading';
import { sendTransfer } from './sending';
import { termsOf, type Payer } from './settings';
import { cardTransfers, connectAccounts } from './tables';

const DEBTORS_SHOWN = 20;

async function debtorsOf(db: Db): Promise<ConnectOverview['debtors']> {
  const rows = await rowsOf<{ _id: string; userName: string; cents: string }>(
    db,
    sql`select u.id as "_id", u.user_name as "userName", (-a.balance)::text as cents
      from ledger_accounts a join users u on u.id = a.owner_id
      where a.kind = 'debt' and a.asset = 'cents' and a.balance < 0
      order by a.balance, u.id limit ${DEBTORS_SHOWN}`,
  );
  return rows.map((row) => ({ ...row, cents: Number(row.cents) }));
}

export function operatorRoutes(payer: Payer): Route[] {
  const { db, log, settings } = payer;
  return [
    route({
      method: 'GET',
      url: '/api/admin/connect',
      access: 'admin',
      staff: ['finance'],
      summary: 'The schedule of transfers, the card processor’s fees, and who is in debt',
      answer: answers.connectOverview,
      async handler(): Promise<{ data: ConnectOverview }> {
        const fees = -(await balanceOf(db, accounts.fees));
        const feeCents = settings.fees === 'off' && fees === 0n ? null : Number(fees);
        return { data: { terms: termsOf(payer), feeCents, debtors: await debtorsOf(db) } };
      },
    }),
    route({
      method: 'GET',
      url: '/api/admin/transfers',
      access: 'admin',
      staff: ['finance'],
      summary: 'Every transfer through Stripe, newest first',
      answer: answers.cardTransferPage,
      query: pageQuery,
      handler: ({ query }) => pageOfTransfers(db, 'operator', undefined, query),
    }),
    route({
      method: 'POST',
      url: '/api/admin/payouts/:id/transfer',
      access: 'admin',
      staff: ['finance'],
      summary: 'Transfer card earnings now',
      note: 'Sends all that can be sent, whatever the minimum. The same `Idempotency-Key` gives the same transfer, whose `status` says what came of it.',
      answer: answers.cardTransfer,
      params: idParams,
      async handler({ caller, params, request }) {
        const key = requireKey(request);
        requireConnect(payer);
        const { id: userId, userName } = await getUser(db, params.id);
        requireNoInterest(caller, userId === caller.userId);
        const account = await findAccount(db, userId);
        // A repeat must get its answer even while Stripe is away, and Stripe has the last word anyway.
        if (account)
          await refreshAccount(payer, account).catch((err: unknown) =>
            log.warn({ err }, 'A Stripe account could not be read'),
          );
        const { id, cents } = await db.transaction(async (tx) => {
          await markMade(tx, caller.userId, key);
          return bookTransfer(tx, payer, userId, { key });
        });
        describeAct(request, {
          subject: userName,
          personId: userId,
          amount: { method: 'card', cents },
        });
        await sendTransfer(payer, id);
        const { data } = await pageOfTransfers(db, 'operator', eq(cardTransfers.id, id), {
          page: 1,
          limit: 1,
        });
        return { data: data[0] as CardTransfer };
      },
    }),
    ...(['PUT', 'DELETE'] as const).map((method) =>
      route({
        method,
        url: '/api/admin/payouts/:id/pause',
        access: 'admin',
        staff: ['finance'],
        summary: method === 'PUT' ? 'Pause someone’s transfers' : 'Resume someone’s transfers',
        answer: answers.done,
        params: idParams,
        async handler({ caller, params, request }) {
          const { id, userName } = await getUser(db, params.id);
          const paused = method === 'PUT';
          requireNoInterest(caller, !paused && id === caller.userId);
          const changed = await db
            .update(connectAccounts)
            .set({ paused })
            .where(ofUser(id))
            .returning();
          if (changed.length === 0) throw refuse.notFound(t('This person has no Stripe account.'));
          describeAct(request, { subject: userName, personId: id });
          return {};
        },
      }),
    ),
  ];
}
