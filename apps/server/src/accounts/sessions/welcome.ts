import { t } from '@houselights/contracts/i18n';
import type { SessionStarted } from '@houselights/contracts/signIn';
import { eq } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { lockUser, users, type DescribeUser, type UserRow } from '../users';
import { deviceOf, refreshTokenOf, setRefreshCookie } from './browser';
import { startSession, type NewSession } from './service';
import { sessions } from './tables';
import { readRefreshToken } from './tokens';

/** Starts a session for a user whose proof has been checked, sets its cookie, and gives the answer. */
export type Welcome = (
  reply: FastifyReply,
  user: UserRow,
  options?: Partial<Pick<NewSession, 'device' | 'remember'>>,
) => Promise<SessionStarted>;

export const accountSuspended = (): Error =>
  refuse.forbidden(t('This account is suspended. Please contact the site’s operator.'));

/** The address under which this browser is a guest, if it is one. */
async function guestKeyOf(
  tx: Tx,
  platform: Platform,
  request: FastifyRequest,
): Promise<string | null | undefined> {
  const claim = readRefreshToken(platform, refreshTokenOf(request) ?? '');
  if (!claim) return null;
  const [found] = await tx
    .select({ guestKey: users.guestKey })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(eq(sessions.id, claim.id));
  return found?.guestKey;
}

export function createWelcome(platform: Platform, describeUser: DescribeUser): Welcome {
  return async (reply, user, { device = deviceOf(reply.request), remember = true } = {}) => {
    const session = await platform.db.transaction(async (tx) => {
      // A password change ends other sessions, so a login that it overtook must not start one.
      const { passwordHash, suspendedAt } = await lockUser(tx, user.id);
      if (passwordHash !== user.passwordHash) throw refuse.signedOut();
      if (suspendedAt) throw accountSuspended();
      // The guest's session is about to be replaced, and its tickets must not go with it.
      if (user.emailKey && user.emailKey === (await guestKeyOf(tx, platform, reply.request)))
        await platform.events.emit(tx, 'mailboxProven', { userId: user.id });
      return startSession(tx, platform, { userId: user.id, device, remember });
    });
    const { id, ...described } = await describeUser(user);
    const { accessToken, refreshToken } = session;
    setRefreshCookie(reply, platform.config, session);
    return { data: { _id: id, ...described, accessToken, refreshToken }, remember };
  };
}
