import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { CodeValues, IssuedCode } from '@houselights/contracts/console';
import { phrase, t } from '@houselights/contracts/i18n';
import { planOf } from '@houselights/contracts/plans';
import { codeSchema } from '@houselights/contracts/schemas/console';
import { dateToTimestamp } from '@houselights/contracts/schemas/typed';
import type { Site } from '@houselights/contracts/site';
import { desc, eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { findItem } from '../../catalogue/items';
import { idField, refuse, route, searchQuery, type Route } from '../../platform/http';
import { spoken, type Words } from '../../platform/languages';
import { containing, offsetOf, type Platform } from '../../platform/platform';
import { issueCode, redeemCodes, type CodeReward } from '../../money/redeem';

const PATH = '/api/admin/codes';
const DAY_MS = 86_400_000;

function rewardOf({ reward: kind, coins, plan, itemId }: CodeValues): CodeReward {
  if (kind === 'tokens') return { kind, coins: Number(coins) };
  if (kind === 'plan') return { kind, period: plan };
  if (!idField().isValidSync(itemId))
    throw refuse.invalid(t('Choose an item.'), { itemId: t('Choose an item.') });
  return { kind, itemId };
}

export function codeRoutes({ db, now }: Platform, site: Site): Route[] {
  async function inWords(reward: CodeReward): Promise<Words> {
    if (reward.kind === 'tokens')
      return phrase('{coins, number} {tokenSymbol}', {
        coins: reward.coins,
        tokenSymbol: site.tokenSymbol,
      });
    if (reward.kind === 'plan')
      return phrase('The {plan} plan', { plan: planOf(site, reward.period).name });
    return (await findItem(db, reward.itemId))?.title ?? phrase('A deleted item');
  }

  return [
    route({
      method: 'GET',
      url: PATH,
      access: 'admin',
      summary: 'Redeem codes, newest first',
      answer: answers.codePage,
      query: searchQuery,
      async handler({ query }): Promise<Page<IssuedCode>> {
        const where = containing(query.search.replace(/[\s-]/g, ''), redeemCodes.code);
        const rows = await db
          .select()
          .from(redeemCodes)
          .where(where)
          .orderBy(desc(redeemCodes.createdAt), redeemCodes.code)
          .limit(query.limit)
          .offset(offsetOf(query));
        const data: IssuedCode[] = [];
        for (const { code, reward, uses, maxUses, expiresAt } of rows) {
          const expired = expiresAt !== null && expiresAt <= now();

          data.push({
            _id: code,
            reward: spoken(await inWords(reward)),
            uses,
            maxUses,
            expired,
            expiresAt: expiresAt?.toISOString() ?? null,
          });
        }
        return { data, total: await db.$count(redeemCodes, where) };
      },
    }),
    route({
      method: 'POST',
      url: PATH,
      access: 'admin',
      summary: 'Issue a redeem code',
      answer: answers.codeIssued,
      status: 201,
      body: codeSchema(),
      async handler({ body, request }) {
        const expiresAt = body.lastDay ? new Date(dateToTimestamp(body.lastDay) + DAY_MS) : null;
        if (expiresAt && expiresAt <= now())
          throw refuse.invalid(t('That day has passed.'), { lastDay: t('That day has passed.') });
        const reward = rewardOf(body);
        const maxUses = body.maxUses ? Number(body.maxUses) : null;
        const code = await db.transaction((tx) =>
          issueCode(tx, { code: body.code, reward, maxUses, expiresAt }),
        );
        describeAct(request, {
          subject: phrase('{code}: {reward}', { code, reward: await inWords(reward) }),
        });
        return { data: { code } };
      },
    }),
    route({
      method: 'DELETE',
      url: `${PATH}/:code`,
      access: 'admin',
      summary: 'End a redeem code',
      answer: answers.done,
      note: 'What it has given stays given.',
      params: object({ code: string().required() }),
      async handler({ params }) {
        const ended = await db
          .update(redeemCodes)
          .set({ expiresAt: now() })
          .where(eq(redeemCodes.code, params.code))
          .returning();
        if (ended.length === 0) throw refuse.notFound(t('That code was not found.'));
        return {};
      },
    }),
  ];
}
