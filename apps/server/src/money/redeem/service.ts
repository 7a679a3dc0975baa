import type { Purchasable, Reward } from '@houselights/contracts/checkout';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { wholeTokens } from '@houselights/contracts/money';
import { planOf } from '@houselights/contracts/plans';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { and, eq } from 'drizzle-orm';
import { findItem, items, selectItems } from '../../catalogue/items';
import { markMade } from '../attempts';
import { giveItem } from '../checkout';
import { grantTokens } from '../grants';
import { refuse, type Refused } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { randomCode } from '../../platform/secrets';
import { grantPlan, planStatus, readPlans } from '../../catalogue/subscriptions';
import { lockUser } from '../../accounts/users';
import { TITLES } from '../statement';
import { redeemCodes, redemptions, type CodeReward } from './tables';

const RANDOM_LENGTH = 12;

export interface NewCode {
  /** A random one unless given. */
  code?: string | undefined;
  reward: CodeReward;
  maxUses: number | null;
  expiresAt: Date | null;
}

async function checkReward(tx: Tx, reward: CodeReward): Promise<void> {
  if (reward.kind === 'tokens' && !hasTokens())
    throw refuse.invalid(t('A code gives a plan or an item.'));
  if (reward.kind === 'tokens' && !(Number.isSafeInteger(reward.coins) && reward.coins > 0)) {
    throw refuse.invalid(t('A code gives a whole number of tokens above zero.'));
  }
  if (reward.kind !== 'item') return;
  const item = await findItem(tx, reward.itemId);
  if (!item || item.access === 'free')
    throw refuse.invalid(t('A code gives an item that is not free.'));
  if (item.physical) throw refuse.invalid(t('A code cannot give something that is sent by post.'));
}

/** Gives the code as it is stored. The caller checks who may. */
export async function issueCode(tx: Tx, { code: wanted, ...terms }: NewCode): Promise<string> {
  const code = wanted ? normalizeCode(wanted) : randomCode(RANDOM_LENGTH);
  if (!/^[A-Z\d]{4,32}$/.test(code))
    throw refuse.invalid(t('A code has 4 to 32 letters and digits.'));
  await checkReward(tx, terms.reward);
  const made = await tx
    .insert(redeemCodes)
    .values({ ...terms, code })
    .onConflictDoNothing()
    .returning();
  if (made.length === 0) throw refuse.conflict(t('That code exists already.'));
  return code;
}

async function give(
  tx: Tx,
  userId: string,
  code: string,
  reward: CodeReward,
  now: Date,
): Promise<Reward> {
  switch (reward.kind) {
    case 'tokens': {
      const tokenUnits = wholeTokens(reward.coins);
      await grantTokens(tx, {
        userId,
        tokenUnits,
        key: `redeem:${code}:${userId}`,
        kind: 'redeem',
        title: TITLES.code(code),
        at: now,
      });
      return { kind: 'tokens', tokenUnits: String(tokenUnits) };
    }
    case 'plan': {
      const until = await grantPlan(tx, userId, reward.period, now);
      const { period, renewal } = await planStatus(tx, userId, now);
      const site = { plans: await readPlans(tx) };
      return {
        kind: 'plan',
        planName: planOf(site, period ?? reward.period).name,
        until: until.toISOString(),
        months: planOf(site, reward.period).months,
        renewal,
      };
    }
    case 'item': {
      await giveItem(tx, userId, reward.itemId, now);
      const [item] = await selectItems(
        tx,
        { where: eq(items.id, reward.itemId) },
        { page: 1, limit: 1 },
      );
      return { kind: 'item', item: item as Purchasable };
    }
  }
}

const spent = (message: string): Refused => refuse.conflict(message, { code: message });

export interface Redemption {
  userId: string;
  code: string;
  key: string | undefined;
}

/** What this very request has been given already, if its answer was lost. */
export async function earlierReward(
  db: Db,
  { userId, code, key }: Redemption,
): Promise<Reward | null> {
  if (!key) return null;
  const [earlier] = await db
    .select()
    .from(redemptions)
    .where(and(eq(redemptions.userId, userId), eq(redemptions.key, key)));
  if (!earlier || earlier.code === code) return earlier?.reward ?? null;
  throw refuse.because('keyReused', t('That Idempotency-Key was used for a different request.'));
}

/** A reward that cannot be given costs the code no use. */
export async function redeem(tx: Tx, asked: Redemption, now: Date): Promise<Reward> {
  const { userId, code, key } = asked;
  await markMade(tx, userId, key);
  await lockUser(tx, userId);
  const earlier = await earlierReward(tx, asked);
  if (earlier) return earlier;
  const [found] = await tx
    .select()
    .from(redeemCodes)
    .where(eq(redeemCodes.code, code))
    .for('no key update');
  if (!found) {
    const message = t('There is no such code. Check it and try again.');
    throw refuse.invalid(message, { code: message });
  }
  const first = await tx
    .insert(redemptions)
    .values({ code, userId, redeemedAt: now })
    .onConflictDoNothing()
    .returning();
  if (first.length === 0) throw spent(t('You have already used this code.'));
  const outdated = found.reward.kind === 'tokens' && !hasTokens();
  if (outdated || (found.expiresAt && found.expiresAt <= now))
    throw spent(t('This code has expired.'));
  if (found.maxUses !== null && found.uses >= found.maxUses)
    throw spent(t('This code has been used up.'));
  await tx
    .update(redeemCodes)
    .set({ uses: found.uses + 1 })
    .where(eq(redeemCodes.code, code));
  const reward = await give(tx, userId, code, found.reward, now);
  await tx
    .update(redemptions)
    .set({ key, reward })
    .where(and(eq(redemptions.userId, userId), eq(redemptions.code, code)));
  return reward;
}
