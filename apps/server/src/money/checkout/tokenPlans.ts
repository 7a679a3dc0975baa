import { eq } from 'drizzle-orm';
import { cancelled, lockSubscription, subscriptions } from '../../catalogue/subscriptions';
import { cancelledLetter, mailUser } from './mails';
import { stopRenewing } from './plans';
import type { Till } from './services';

/** Cancels every plan that renews from a balance, and tells its owner. The paid time stays. */
export async function stopTokenPlans(till: Till): Promise<void> {
  const { db, now } = till;
  const found = await db.select().from(subscriptions).where(eq(subscriptions.renewsBy, 'tokens'));
  for (const { userId } of found) {
    await db.transaction(async (tx) => {
      const plan = await lockSubscription(tx, userId);
      if (plan?.renewsBy !== 'tokens') return;
      await stopRenewing(tx, till, plan);
      await mailUser(tx, till, userId, () => cancelledLetter(till, cancelled(plan, now())));
    });
  }
}
