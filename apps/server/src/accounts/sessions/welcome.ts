import { t } from '@houselights/contracts/i18n';
import type { SessionStarted } from '@houselights/contracts/signIn';
import type { FastifyReply } from 'fastify';
import { refuse } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { lockUser, type DescribeUser, type UserRow } from '../users';
import { deviceOf, setRefreshCookie } from './browser';
import { startSession, type NewSession } from './service';

/** Starts a session for a user whose proof has been checked, sets its cookie, and gives the answer. */
export type Welcome = (
  reply: FastifyReply,
  user: UserRow,
  options?: Partial<Pick<NewSession, 'device' | 'remember'>>,
) => Promise<SessionStarted>;

export function createWelcome(platform: Platform, describeUser: DescribeUser): Welcome {
  return async (reply, user, { device = deviceOf(reply.request), remember = true } = {}) => {
    const session = await platform.db.transaction(async (tx) => {
      // A password change ends other sessions, so a login that it overtook must not start one.
      const { passwordHash, suspendedAt } = await lockUser(tx, user.id);
      if (passwordHash !== user.passwordHash) throw refuse.signedOut();
      if (suspendedAt)
        throw refuse.forbidden(t('This account is suspended. Please contact the site’s operator.'));
      return startSession(tx, platform, { userId: user.id, device, remember });
    });
    const { id, ...described } = await describeUser(user);
    const { accessToken, refreshToken } = session;
    setRefreshCookie(reply, platform.config, session);
    return { data: { _id: id, ...described, accessToken, refreshToken }, remember };
  };
}
