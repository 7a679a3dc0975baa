import { t } from '@houselights/contracts/i18n';
import { isLocalPath } from '@houselights/contracts/paths';
import { LOGIN_CODE_DIGITS, MAIL_LOGIN_PATH } from '@houselights/contracts/signIn';
import { and, eq, gt, inArray, isNull } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { digest, randomCode, randomToken } from '../../platform/secrets';
import { emailKey } from '../users';
import { loginLinks, type LoginLink } from './tables';

type Needs = Pick<Platform, 'key' | 'now'>;

export interface NewLogin {
  email: string;
  expiresAt: Date;
  /** Where it leads. Dropped unless it is a path on this site. */
  to?: string | null | undefined;
  guestId?: string;
}

export interface LoginProof {
  email: string;
  token?: string | undefined;
  code?: string | undefined;
}

const PURPOSE = 'login link';

async function store(tx: Tx, { key }: Needs, login: NewLogin, code?: string): Promise<string> {
  const { email, expiresAt, guestId, to } = login;
  const token = randomToken();
  await tx.insert(loginLinks).values({
    email,
    expiresAt,
    guestId,
    emailKey: emailKey(email),
    digest: digest(key(PURPOSE), token),
    codeDigest: code && digest(key(PURPOSE), code),
  });
  // The page can then offer a new link to the same place, long after this row has gone.
  const query = new URLSearchParams({ token, email, ...(isLocalPath(to) && { to }) });
  return `${MAIL_LOGIN_PATH}?${query}`;
}

/** Gives the link's path, for a mail to that address. */
export const issueLoginLink = (tx: Tx, needs: Needs, login: NewLogin): Promise<string> =>
  store(tx, needs, login);

/** The same with a code to type. Earlier codes end, so that asking often does not improve a guess. */
export async function issueLoginCode(
  tx: Tx,
  needs: Needs,
  login: NewLogin,
): Promise<{ path: string; code: string }> {
  const earlier = eq(loginLinks.emailKey, emailKey(login.email));
  await tx.update(loginLinks).set({ codeDigest: null }).where(earlier);
  const code = randomCode(LOGIN_CODE_DIGITS, '0123456789');
  return { code, path: await store(tx, needs, login, code) };
}

const gone = (): Error =>
  refuse.invalid(t('This link has expired or was already used. Ask for a new one.'));

/** A 400 unless the token, or else the code, is one that the address was sent and still works. */
export async function getLogin(db: Db, needs: Needs, proof: LoginProof): Promise<LoginLink> {
  const { email, token, code = '' } = proof;
  const digests = needs.key.withOld(PURPOSE).map((key) => digest(key, token ?? code));
  const [found] = await db
    .select()
    .from(loginLinks)
    .where(
      and(
        eq(loginLinks.emailKey, emailKey(email)),
        inArray(token ? loginLinks.digest : loginLinks.codeDigest, digests),
        gt(loginLinks.expiresAt, needs.now()),
      ),
    );
  if (found) return found;
  if (token) throw gone();
  const message = t('This code is wrong or has expired. Use the one in our newest email.');
  throw refuse.invalid(message, { code: message });
}

/** Ends it and the others that were asked for. Those in receipts stay, for other devices. */
export async function spendLogin(tx: Tx, link: LoginLink): Promise<void> {
  const taken = await tx.delete(loginLinks).where(eq(loginLinks.digest, link.digest)).returning();
  if (taken.length === 0) throw gone();
  if (link.guestId) return;
  await tx
    .delete(loginLinks)
    .where(and(eq(loginLinks.emailKey, link.emailKey), isNull(loginLinks.guestId)));
}
