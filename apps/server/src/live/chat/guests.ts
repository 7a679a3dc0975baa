import { t } from '@houselights/contracts/i18n';
import { and, eq } from 'drizzle-orm';
import { users } from '../../accounts/users';
import type { ItemRecord } from '../../catalogue/items';
import { hasTickets } from '../../money/tickets';
import { refuse, type Caller } from '../../platform/http';
import type { Db } from '../../platform/platform';

/** Becoming a guest costs nothing, so in a free show it would be a way round every ban. */
export async function requireStake(
  db: Db,
  { guest, userId }: Caller,
  { show }: { show: Pick<ItemRecord, 'access'> },
): Promise<void> {
  if (!guest || show.access !== 'free') return;
  if ((await db.$count(users, and(eq(users.id, userId), hasTickets(userId)))) === 0)
    throw refuse.forbidden(t('This needs an account. Log in with a link by email to get one.'));
}
