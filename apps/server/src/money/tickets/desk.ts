import type { Mailer, WriteMail } from '../../accounts/mail';
import { findUser } from '../../accounts/users';
import type { Tx } from '../../platform/platform';

/** What it takes to change a ticket and tell its holder. The checkout's `Till` is one. */
export interface Desk {
  mailer: Mailer;
  now(): Date;
}

/** An erased account gets nothing. */
export async function tell(
  tx: Tx,
  { mailer }: Desk,
  userId: string | null,
  write: WriteMail,
): Promise<void> {
  const user = userId && (await findUser(tx, userId));
  if (user) await mailer.send(tx, user, write);
}
