import { answers } from '@houselights/contracts/answers';
import { CHAIN_ASSETS } from '@houselights/contracts/chain';
import { REVENUE_TARGETS, type Revenue } from '@houselights/contracts/console';
import type { Site } from '@houselights/contracts/site';
import { object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { idField, refuse, route, type Route } from '../../platform/http';
import { markMade, requireKey } from '../../money/attempts';
import { accounts, balanceOf, move, transfer } from '../../money/ledger';
import type { Platform } from '../../platform/platform';
import { amountInWords, recordTransaction } from '../../money/statement';

export function revenueRoutes({ db, now }: Platform, site: Site): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/revenue',
      access: 'admin',
      summary: 'The site’s own tokens and BNB that have not been collected',
      answer: answers.revenue,
      note: 'In base units.',
      handler: async (): Promise<{ data: Revenue }> => ({
        data: {
          token: String(await balanceOf(db, accounts.revenue('token'))),
          bnb: String(await balanceOf(db, accounts.revenue('bnb'))),
        },
      }),
    }),
    route({
      method: 'POST',
      url: '/api/admin/revenue',
      access: 'admin',
      summary: 'Collect revenue',
      answer: answers.done,
      note: 'It goes to the caller’s wallet or, for tokens, to the float. The same call under the same `key`, or `Idempotency-Key`, moves nothing.',
      body: object({
        key: idField().optional(),
        asset: string().required().oneOf(CHAIN_ASSETS),
        units: string()
          .required()
          .matches(/^[1-9]\d{0,39}$/, 'units must be a whole number of base units above zero.'),
        to: string().required().oneOf(REVENUE_TARGETS),
      }),
      async handler({ caller: { userId }, body, request }) {
        const { asset, units, to } = body;
        const key = requireKey(request, body.key);
        if (to === 'float' && asset !== 'token')
          throw refuse.invalid('The float holds only tokens.');
        const [amount, at, from] = [BigInt(units), now(), accounts.revenue(asset)];
        const words = (sum: bigint): string => amountInWords(asset, sum, site.tokenSymbol);
        const ref = `revenue:${userId}:${key}:${asset}:${units}:${to}`;
        const target = to === 'float' ? accounts.float : accounts.user(userId, asset);
        await db.transaction(async (tx) => {
          await markMade(tx, userId, key);
          const legs = move(from, target, amount);
          if (!(await transfer(tx, { key: ref, kind: 'revenue', legs, at }))) return;
          // Refunds may overdraw this account, so the database does not guard it.
          const left = await balanceOf(tx, from);
          if (left < 0n) throw refuse.conflict(`The revenue is only ${words(left + amount)} now.`);
          if (to === 'float') return;
          await recordTransaction(tx, {
            userId,
            ref,
            kind: 'earning',
            status: 'completed',
            title: 'The site’s revenue',
            asset,
            amount,
            createdAt: at,
          });
        });
        describeAct(request, {
          subject: `${words(amount)} to ${to === 'float' ? 'the float' : 'their wallet'}`,
        });
        return {};
      },
    }),
  ];
}
