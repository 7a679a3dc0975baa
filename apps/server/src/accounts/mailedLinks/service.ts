import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { isLocalPath } from '@houselights/contracts/paths';
import { and, desc, eq, gt, inArray, lt, type SQL } from 'drizzle-orm';
import { CROWD, type Limit, type Limits } from '../../platform/limits';
import { refuse } from '../../platform/http';
import type { Mailer } from '../mail';
import type { Db, Platform, Tx } from '../../platform/platform';
import { digest, randomToken } from '../../platform/secrets';
import { getUser, loginKey } from '../users';
import { loginLinks, mailedLinks, type LinkKind, type MailedLink } from './tables';

export interface NewLink extends Pick<MailedLink, 'userId' | 'kind' | 'email'> {
  /** Dropped unless it is a path on this site. */
  returnTo?: string | null;
}

/** Links that prove who reads a mailbox. Only a digest of each token is stored. */
export interface Links {
  /** Counts one mail to an address, with or without an account. Call it outside a transaction. */
  spendMail(email: string, ip: string): Promise<void>;
  send(tx: Tx, link: NewLink): Promise<void>;
  /** A 400 for a token that is unknown, used or expired. */
  get(db: Db, kind: LinkKind, token: string): Promise<MailedLink>;
  /** The same, and it ends every link of that kind which the user holds. */
  spend(tx: Tx, kind: LinkKind, token: string): Promise<MailedLink>;
  latest(db: Db, kind: LinkKind, userId: string): Promise<MailedLink | undefined>;
  /** Ends the user's links of one kind; or all, with those that log in. */
  forget(tx: Tx, userId: string, kind?: LinkKind): Promise<void>;
  forgetExpired(db: Db): Promise<void>;
}

const HOUR_MS = 60 * 60 * 1000;
const MAILS: Limit = { what: 'emails to this address', max: 5, windowS: 15 * 60 };

const KINDS = {
  confirm: { hours: 24, write: mails.confirmEmail },
  reset: { hours: 1, write: mails.resetPassword },
  changeEmail: { hours: 24, write: mails.confirmNewEmail },
} satisfies Record<LinkKind, unknown>;

export function createLinks(
  { key, now }: Pick<Platform, 'key' | 'now'>,
  { mailer, limits }: { mailer: Mailer; limits: Limits },
): Links {
  const digestOf = (token: string): string => digest(key('mailed link'), token);
  const live = (kind: LinkKind, match: SQL): SQL | undefined =>
    and(match, eq(mailedLinks.kind, kind), gt(mailedLinks.expiresAt, now()));
  const withToken = (kind: LinkKind, token: string) =>
    live(
      kind,
      inArray(
        mailedLinks.digest,
        key.withOld('mailed link').map((one) => digest(one, token)),
      ),
    );

  function existing([link]: MailedLink[]): MailedLink {
    if (!link)
      throw refuse.invalid(t('This link has expired or was already used. Ask for a new one.'));
    return link;
  }

  const forget: Links['forget'] = async (tx, userId, kind) => {
    const ofKind = kind && eq(mailedLinks.kind, kind);
    await tx.delete(mailedLinks).where(and(eq(mailedLinks.userId, userId), ofKind));
    if (kind) return;
    const { emailKey } = await getUser(tx, userId);
    await tx
      .delete(loginLinks)
      .where(emailKey ? eq(loginLinks.emailKey, emailKey) : eq(loginLinks.guestId, userId));
  };

  return {
    forget,
    async spendMail(email, ip) {
      await limits.spendAddress('emails', ip, CROWD);
      await limits.spend(MAILS, loginKey(email));
    },
    async send(tx, { returnTo, ...link }) {
      const token = randomToken();
      const { hours, write } = KINDS[link.kind];
      await tx.insert(mailedLinks).values({
        ...link,
        digest: digestOf(token),
        returnTo: isLocalPath(returnTo) ? returnTo : null,
        expiresAt: new Date(now().getTime() + hours * HOUR_MS),
      });
      const { language } = await getUser(tx, link.userId);
      await mailer.send(tx, { email: link.email, language }, () => ({
        urgency: 'awaited',
        ...write({ token, email: link.email, hours }),
      }));
    },
    get: async (db, kind, token) =>
      existing(await db.select().from(mailedLinks).where(withToken(kind, token))),
    async spend(tx, kind, token) {
      const link = existing(await tx.delete(mailedLinks).where(withToken(kind, token)).returning());
      await forget(tx, link.userId, kind);
      return link;
    },
    async latest(db, kind, userId) {
      const own = live(kind, eq(mailedLinks.userId, userId));
      return (
        await db.select().from(mailedLinks).where(own).orderBy(desc(mailedLinks.expiresAt))
      )[0];
    },
    async forgetExpired(db) {
      await db.delete(mailedLinks).where(lt(mailedLinks.expiresAt, now()));
      await db.delete(loginLinks).where(lt(loginLinks.expiresAt, now()));
    },
  };
}
