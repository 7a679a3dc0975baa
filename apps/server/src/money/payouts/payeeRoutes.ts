import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { SANDBOX_STANDINGS, type MyPayouts } from '@houselights/contracts/payouts';
import { choice } from '@houselights/contracts/schemas/fields';
import type { Site } from '@houselights/contracts/site';
import { ASSETS } from '@houselights/contracts/wallet';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { getUser } from '../../accounts/users';
import { pageQuery, refuse, route, type Route } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import { earningsOf } from '../checkout';
import { disputedCentsOf } from './books';
import {
  accountFor,
  askingStripe,
  findAccount,
  noteAccount,
  ofUser,
  refreshAccount,
  requireConnect,
  toAccount,
} from './connecting';
import { monthOf, statementCsv, statementOf } from './monthly';
import { pageOfTransfers } from './reading';
import { termsOf, type Payer } from './settings';
import { cardTransfers, connectAccounts, type AccountRow } from './tables';

const LINKS: Limit = { what: 'links to Stripe', max: 20, windowS: 15 * 60 };
/** How old a reading may be when its owner looks: short while they are waiting for it to change. */
const FRESH_MS = { active: 60_000, otherwise: 2000 };

const monthQuery = object({
  month: string().matches(/^2\d{3}-(0[1-9]|1[0-2])$/, () =>
    t('month must be a month, such as 2027-01.'),
  ),
});

/** If the processor does not answer, what was last known will do. */
async function lookAt(payer: Payer, userId: string): Promise<AccountRow | undefined> {
  const row = payer.settings.connect ? await findAccount(payer.db, userId) : undefined;
  const freshMs = row?.standing === 'active' ? FRESH_MS.active : FRESH_MS.otherwise;
  if (!row || payer.now().getTime() - (row.checkedAt?.getTime() ?? 0) < freshMs) return row;
  return refreshAccount(payer, row).catch((err: unknown) => {
    payer.log.warn({ err }, 'A Stripe account could not be read');
    return row;
  });
}

async function payoutsOf(payer: Payer, userId: string, account?: AccountRow): Promise<MyPayouts> {
  const { db } = payer;
  const user = await getUser(db, userId);
  const { available, pending, debt } = await earningsOf(db, userId);
  const owedCents = Number(available.cents);
  return {
    terms: termsOf(payer),
    account: account ? toAccount(account) : null,
    mayConnect: Boolean(account ?? user.linkedArtistId) || available.cents + pending.cents > 0n,
    country: account?.country ?? user.country,
    owedCents,
    disputedCents: Math.min(owedCents, await disputedCentsOf(db, userId)),
    inDebt: ASSETS.some((asset) => debt[asset] > available[asset]),
  };
}

async function ownAccount({ db }: Payer, userId: string): Promise<AccountRow> {
  const account = await findAccount(db, userId);
  if (account) return account;
  throw refuse.conflict(t('Set up payouts in your studio first.'));
}

const sandboxRoute = (payer: Payer): Route =>
  route({
    method: 'POST',
    url: '/api/dev/sandbox-account',
    access: 'user',
    summary: 'Have the demo’s pretend Stripe approve or restrict your account',
    answer: answers.done,
    body: object({
      standing: choice(SANDBOX_STANDINGS, () => t('standing must be active or restricted.')),
    }),
    async handler({ caller, body: { standing } }) {
      const account = await ownAccount(payer, caller.userId);
      await noteAccount(payer, account, { standing, detailsDue: standing === 'restricted' });
      return {};
    },
  });

export function payeeRoutes(payer: Payer, site: Site, limits: Limits): Route[] {
  const { db, now } = payer;
  return [
    ...(payer.cards?.kind === 'sandbox' ? [sandboxRoute(payer)] : []),
    route({
      method: 'GET',
      url: '/api/studio/payouts',
      access: 'user',
      summary: 'Your Stripe account, and the card earnings that wait for a payout',
      answer: answers.myPayouts,
      handler: async ({ caller }) => ({
        data: await payoutsOf(payer, caller.userId, await lookAt(payer, caller.userId)),
      }),
    }),
    route({
      method: 'POST',
      url: '/api/studio/payouts/onboarding',
      access: 'user',
      summary: 'Begin or continue giving Stripe your details',
      note: 'The page to go to, good for one visit. Another `country` replaces an account that is not finished.',
      answer: answers.connectLink,
      body: object({
        country: string().matches(/^[A-Z]{2}$/, () =>
          t('country must be a two-letter code, such as DE.'),
        ),
      }),
      async handler({ caller, body }) {
        const { userId } = caller;
        const gateway = requireConnect(payer);
        if (!(await payoutsOf(payer, userId, await findAccount(db, userId))).mayConnect)
          throw refuse.conflict(t('You can set this up once you have earned something by card.'));
        await limits.spend(LINKS, userId);
        const { accountId } = await accountFor(payer, userId, body.country);
        const url = await askingStripe(
          payer,
          gateway.onboardingUrl(accountId, `${site.url}/studio/payouts`),
        );
        await db.update(connectAccounts).set({ checkedAt: null }).where(ofUser(userId));
        return { data: { url } };
      },
    }),
    route({
      method: 'POST',
      url: '/api/studio/payouts/dashboard',
      access: 'user',
      summary: 'Open your account at Stripe',
      note: 'The page to go to, good for one visit.',
      answer: answers.connectLink,
      async handler({ caller: { userId } }) {
        const gateway = requireConnect(payer);
        const { accountId } = await ownAccount(payer, userId);
        await limits.spend(LINKS, userId);
        return { data: { url: await askingStripe(payer, gateway.dashboardUrl(accountId)) } };
      },
    }),
    route({
      method: 'GET',
      url: '/api/studio/transfers',
      access: 'user',
      summary: 'The transfers to your Stripe account, newest first',
      answer: answers.cardTransferPage,
      query: pageQuery,
      handler: ({ caller, query }) =>
        pageOfTransfers(db, 'payee', eq(cardTransfers.userId, caller.userId), query),
    }),
    route({
      method: 'GET',
      url: '/api/studio/statement',
      access: 'user',
      summary: 'Your statement for a month, by default this one',
      answer: answers.monthlyStatement,
      query: monthQuery,
      handler: async ({ caller, query }) => ({
        data: await statementOf(db, await monthOf(db, caller.userId, now(), query.month)),
      }),
    }),
    route({
      method: 'GET',
      url: '/api/studio/statement.csv',
      access: 'user',
      summary: 'Your statement for a month, with a row for each movement',
      answer: ['text/csv'],
      query: monthQuery,
      async handler({ caller, query, reply }) {
        const asked = await monthOf(db, caller.userId, now(), query.month);
        const file = await statementCsv(db, asked, site.tokenSymbol);
        reply.type('text/csv; charset=utf-8');
        reply.header(
          'content-disposition',
          `attachment; filename="statement-${asked.month.toString()}.csv"`,
        );
        reply.header('cache-control', 'private, no-store');
        return Buffer.from(file);
      },
    }),
  ];
}
