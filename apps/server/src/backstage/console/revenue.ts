import { answers } from '@houselights/contracts/answers';
import { CHAIN_ASSETS, type ChainAsset } from '@houselights/contracts/chain';
import { REVENUE_TARGETS, type Revenue } from '@houselights/contracts/console';
import { phrase, t } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { boolean, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { idField, refuse, route, type Route } from '../../platform/http';
import { markMade, requireKey } from '../../money/attempts';
import { accounts, balanceOf, move, surplusOf, transfer } from '../../money/ledger';
import { inEnglish } from '../../platform/languages';
import type { Db, Platform } from '../../platform/platform';
import { amountInWords, recordTransaction, TITLES } from '../../money/statement';

const positive = (amount: bigint): bigint => (amount > 0n ? amount : 0n);

/** The revenue, the part of it that stands in for debts, and what the site lacks even so. */
async function standingOf(
  db: Db,
  asset: ChainAsset,
): Promise<Record<'held' | 'kept' | 'short', string>> {
  const [held, surplus] = [
    await balanceOf(db, accounts.revenue(asset)),
    await surplusOf(db, asset),
  ];
  const kept = positive(held - positive(surplus));
  return { held: String(held), kept: String(kept), short: String(positive(-surplus)) };
}

export function revenueRoutes({ db, now }: Platform, site: Site): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/revenue',
      access: 'admin',
      summary: 'The site’s own tokens and BNB that have not been collected',
      answer: answers.revenue,
      note: 'In base units. `kept` of it backs users’ balances until debts are repaid; `short` is what the site lacks for them.',
      async handler(): Promise<{ data: Revenue }> {
        const [token, bnb] = [await standingOf(db, 'token'), await standingOf(db, 'bnb')];
        const tax = await balanceOf(db, accounts.tax('token'));
        return {
          data: {
            ...(tax > 0n && { taxTokens: String(tax) }),
            token: token.held,
            bnb: bnb.held,
            kept: { token: token.kept, bnb: bnb.kept },
            short: { token: token.short, bnb: bnb.short },
          },
        };
      },
    }),
    route({
      method: 'POST',
      url: '/api/admin/revenue',
      access: 'admin',
      summary: 'Collect revenue',
      answer: answers.done,
      note: 'It goes to the caller’s wallet or, for tokens, to the float. With `tax`, it is taken from the tax that buyers have paid. The same call under the same `key`, or `Idempotency-Key`, moves nothing.',
      body: object({
        key: idField().optional(),
        asset: string().required().oneOf(CHAIN_ASSETS),
        units: string()
          .required()
          .matches(/^[1-9]\d{0,39}$/, () =>
            t('{field} must be a whole number of base units above zero.', { field: 'units' }),
          ),
        to: string().required().oneOf(REVENUE_TARGETS),
        tax: boolean(),
      }),
      async handler({ caller: { userId }, body, request }) {
        const { asset, units, to, tax } = body;
        const key = requireKey(request, body.key);
        if (to === 'float' && asset !== 'token')
          throw refuse.invalid(t('The float holds only tokens.'));
        const [amount, at] = [BigInt(units), now()];
        const from = tax ? accounts.tax(asset) : accounts.revenue(asset);
        const words = (sum: bigint): string => amountInWords(asset, sum, site.tokenSymbol);
        const ref = `revenue:${userId}:${key}:${asset}:${units}:${to}${tax ? ':tax' : ''}`;
        const target = to === 'float' ? accounts.float : accounts.user(userId, asset);
        await db.transaction(async (tx) => {
          await markMade(tx, userId, key);
          const legs = move(from, target, amount);
          if (!(await transfer(tx, { key: ref, kind: tax ? 'tax' : 'revenue', legs, at }))) return;
          // A refund that cannot wait may overdraw this account, so the database does not guard it.
          const left = await balanceOf(tx, from);
          if (left < 0n)
            throw refuse.conflict(
              tax
                ? t('The tax is only {amount} now.', { amount: words(left + amount) })
                : t('The revenue is only {amount} now.', { amount: words(left + amount) }),
            );
          if (to === 'float') return;
          const surplus = await surplusOf(tx, asset);
          if (surplus < 0n && !tax) {
            throw refuse.conflict(
              t(
                'Only {amount} can be taken out. The rest backs users’ balances until debts from refunds are repaid.',
                { amount: words(positive(surplus + amount)) },
              ),
            );
          }
          await recordTransaction(tx, {
            userId,
            ref,
            kind: 'earning',
            status: 'completed',
            title: tax ? TITLES.tax() : TITLES.revenue(),
            asset,
            amount,
            createdAt: at,
          });
        });
        const moved = { amount: inEnglish(() => words(amount)) };
        describeAct(request, {
          subject:
            to === 'float'
              ? phrase('{amount} to the float', moved)
              : phrase('{amount} to their wallet', moved),
        });
        return {};
      },
    }),
  ];
}
