import { and, eq, type SQL } from 'drizzle-orm';
import type { Tx } from '../../platform/platform';
import { reminders } from './tables';

const asked = (userId: string, itemId: string): SQL | undefined =>
  and(eq(reminders.userId, userId), eq(reminders.itemId, itemId));

export async function setReminder(
  tx: Tx,
  userId: string,
  itemId: string,
  wanted: boolean,
): Promise<void> {
  if (wanted) await tx.insert(reminders).values({ userId, itemId }).onConflictDoNothing();
  else await tx.delete(reminders).where(asked(userId, itemId));
}
