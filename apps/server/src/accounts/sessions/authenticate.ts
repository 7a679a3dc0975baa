import { t } from '@houselights/contracts/i18n';
import { and, eq, lt } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { refuse, type Authenticate, type Refused } from '../../platform/http';
import { prepared, type Platform, type Slots } from '../../platform/platform';
import { isGuest, users } from '../users';
import { requireOpenToGuests } from './guestCalls';
import { sessions } from './tables';
import { readAccessToken } from './tokens';

/** Behind basic authentication `Authorization` is taken, so two other headers may carry it. */
export function accessTokenOf({ headers }: FastifyRequest): string | undefined {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const other = headers['x-auth-token'] || headers.jwt;
  return bearer ?? (other ? String(other).replace(/^Bearer +/i, '') : undefined);
}

export function sessionEnded(body?: object): Refused {
  const message = t('Your session has ended. Please log in again.');
  return refuse.because('sessionRevoked', message, { body });
}

const readSession = prepared((db, { id }: Slots<{ id: string }>) =>
  db
    .select({
      userId: users.id,
      role: users.role,
      staff: users.staff,
      linkedArtistId: users.linkedArtistId,
      guestKey: users.guestKey,
      revokedAt: sessions.revokedAt,
      expiresAt: sessions.expiresAt,
      usedGeneration: sessions.usedGeneration,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(eq(sessions.id, id)),
);

/** Reads the session's row on every call, so that a revocation or a new role applies at once. */
export function createAuthenticate(platform: Pick<Platform, 'db' | 'key' | 'now'>): Authenticate {
  return async (request, call) => {
    const token = accessTokenOf(request);
    if (token === undefined) return null;
    const claim = await readAccessToken(platform, token);
    if (!claim) throw sessionEnded();
    const [found] = await readSession(platform.db, { id: claim.sessionId });
    if (!found || found.revokedAt) throw sessionEnded();
    const { userId, role, staff, linkedArtistId, expiresAt } = found;
    if (claim.expired) {
      throw refuse.because('accessTokenExpired', t('The access token has expired.'), {
        details: { canBeRefreshed: expiresAt > platform.now() },
      });
    }
    if (claim.generation > found.usedGeneration) {
      await platform.db
        .update(sessions)
        .set({ usedGeneration: claim.generation })
        .where(
          and(eq(sessions.id, claim.sessionId), lt(sessions.usedGeneration, claim.generation)),
        );
    }
    const guest = isGuest(found);
    if (guest && call) requireOpenToGuests(call);
    return { userId, role, staff, linkedArtistId, sessionId: claim.sessionId, guest };
  };
}
