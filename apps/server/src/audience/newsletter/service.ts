import { t, voice } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import type { Site } from '@houselights/contracts/site';
import { and, eq, isNull, lt } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import type { Mailer } from '../../accounts/mail';
import type { Platform, Tx } from '../../platform/platform';
import { digest, sameSignature } from '../../platform/secrets';
import { emailKey } from '../../accounts/users';
import { updateSubscribers } from './tables';

const REMAIL_AFTER_MS = 10 * 60 * 1000;

export interface UpdatesList {
  /** Mails a confirmation link, unless the address is confirmed or was mailed just now. */
  ask(tx: Tx, email: string): Promise<void>;
  confirm(tx: Tx, token: string): Promise<void>;
  unsubscribe(tx: Tx, token: string): Promise<void>;
  unsubscribePath(id: string): string;
}

export function createUpdatesList(
  { key, now }: Pick<Platform, 'key' | 'now'>,
  site: Site,
  mailer: Mailer,
): UpdatesList {
  // Signed, not stored, so that every later mail can carry the same link.
  const tokenOf = (id: string, signer = key('updates')): string => `${id}_${digest(signer, id)}`;
  const unsubscribePath = (id: string): string => `/updates/unsubscribe/${tokenOf(id)}`;

  function idIn(token: string): string {
    const [id = ''] = token.split('_');
    if (key.withOld('updates').some((signer) => sameSignature(token, tokenOf(id, signer))))
      return id;
    throw refuse.invalid(t('This link is incomplete. Open it again from the email.'));
  }

  return {
    unsubscribePath,
    async ask(tx, given) {
      const email = emailKey(given);
      const asked = { mailedAt: now(), language: voice().language };
      const due = lt(updateSubscribers.mailedAt, new Date(now().getTime() - REMAIL_AFTER_MS));
      const [row] = await tx
        .insert(updateSubscribers)
        .values({ email, ...asked })
        .onConflictDoUpdate({
          target: updateSubscribers.email,
          set: asked,
          setWhere: and(isNull(updateSubscribers.confirmedAt), due),
        })
        .returning();
      if (!row) return;
      await mailer.send(tx, row, () => mails.confirmUpdates({ token: tokenOf(row.id) }, site));
    },
    async confirm(tx, token) {
      const theirs = eq(updateSubscribers.id, idIn(token));
      const [row] = await tx.select().from(updateSubscribers).where(theirs).for('update');
      if (!row)
        throw refuse.conflict(t('This address has unsubscribed. Sign up again to get updates.'));
      if (row.confirmedAt) return;
      await tx.update(updateSubscribers).set({ confirmedAt: now() }).where(theirs);
      await mailer.send(tx, row, () =>
        mails.updatesConfirmed({ unsubscribePath: unsubscribePath(row.id) }, site),
      );
    },
    async unsubscribe(tx, token) {
      await tx.delete(updateSubscribers).where(eq(updateSubscribers.id, idIn(token)));
    },
  };
}
