import { mails } from '@houselights/contracts/mails';
import type { TransferProblem } from '@houselights/contracts/payouts';
import { and, eq, isNull, lte } from 'drizzle-orm';
import type { WriteMail } from '../../accounts/mail';
import { findUser, users } from '../../accounts/users';
import type { Tx } from '../../platform/platform';
import { DAY_MS, type Payer } from './settings';
import { payoutMarks } from './tables';

/** An erased account gets nothing. */
export async function tell(tx: Tx, payer: Payer, userId: string, write: WriteMail): Promise<void> {
  const user = await findUser(tx, userId);
  if (user) await payer.mailer.send(tx, user, write);
}

/** Once a day at most, since one cause can fail a whole round. */
export async function tellOperator(tx: Tx, payer: Payer, problem: TransferProblem): Promise<void> {
  const at = payer.now();
  const [due] = await tx
    .insert(payoutMarks)
    .values({ name: 'operatorTold', at })
    .onConflictDoUpdate({
      target: payoutMarks.name,
      set: { at },
      setWhere: lte(payoutMarks.at, new Date(at.getTime() - DAY_MS)),
    })
    .returning();
  if (!due) return;
  const admins = and(eq(users.role, 'admin'), isNull(users.erasedAt), isNull(users.suspendedAt));
  for (const admin of await tx.select().from(users).where(admins))
    await payer.mailer.send(tx, admin, () => mails.transfersNeedAttention({ problem }));
}
