import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { object, string } from 'yup';
import { idParams, refuse, route, type ServerModule } from '../../platform/http';
import type { Platform, Queue } from '../../platform/platform';
import { accessTokenOf, sessionEnded } from './authenticate';
import { clearRefreshCookie, refreshTokenOf, setRefreshCookie } from './browser';
import { devicesOf } from './devices';
import * as service from './service';
import { readAccessToken, readRefreshToken } from './tokens';

const sweep: Queue<object> = {
  name: 'sessions-sweep',
  retries: 0,
  retryDelayS: 1,
  timeLimitS: 300,
};
const refreshBody = object({ refreshToken: string() });

export function sessionsModule(platform: Platform): ServerModule {
  const { config, db, events, jobs, now } = platform;
  jobs.handle(sweep, () => service.forgetLapsedSessions(db, now()), '23 3 * * *');
  events.on('accountErasing', async (tx, { userId }) => {
    await service.revokeSessionsOf(tx, platform, userId);
    await service.forgetSessionsOf(tx, userId);
  });

  async function renew(reply: FastifyReply, token: string | undefined) {
    const session = token
      ? await db.transaction((tx) => service.refreshSession(tx, platform, token))
      : null;
    if (session) setRefreshCookie(reply, config, session);
    return session;
  }

  async function refresh(request: FastifyRequest, reply: FastifyReply, given?: string) {
    const session = await renew(reply, given || refreshTokenOf(request));
    if (!session) throw sessionEnded({ statusCode: 401 });
    return session;
  }

  const signOut = (url: string) =>
    route({
      method: 'POST',
      url,
      // An expired access token must still be able to end its session.
      access: 'public',
      summary: 'End the session of the access token, or else of the refresh token',
      answer: answers.signedOut,
      note: 'Also when there was no session.',
      async handler({ request, reply }) {
        const id =
          (await readAccessToken(platform, accessTokenOf(request) ?? ''))?.sessionId ??
          readRefreshToken(platform, refreshTokenOf(request) ?? '')?.id;
        if (id) await db.transaction((tx) => service.revokeSession(tx, platform, id));
        clearRefreshCookie(reply);
        return { signedOut: true };
      },
    });

  return {
    name: 'sessions',
    exportUserData: async (userId) => ({ devices: await devicesOf(db, userId, now()) }),
    routes: [
      signOut('/auth/sign-out'),
      signOut('/api/auth/sign-out'),
      route({
        method: 'POST',
        url: '/api/auth/refresh',
        access: 'public',
        summary: 'Trade the refresh token, in `X-Refresh-Token` or the cookie, for new tokens',
        answer: answers.refreshed,
        async handler({ request, reply }) {
          const { accessToken, refreshToken, remember } = await refresh(request, reply);
          return { accessToken, refreshToken, statusCode: 200, remember };
        },
      }),
      route({
        method: 'POST',
        url: '/api/auth/resume',
        access: 'public',
        summary: 'An access token for the session in the refresh cookie, if there is one',
        answer: answers.resumed,
        note: 'Every page asks, so a guest is answered with null and not refused.',
        async handler({ request, reply }) {
          const session = await renew(reply, refreshTokenOf(request));
          return {
            data: session && { accessToken: session.accessToken, remember: session.remember },
          };
        },
      }),
      route({
        method: 'POST',
        url: '/tv/auth/refresh',
        access: 'public',
        summary: 'The same for a paired device, which may also send the token in the body',
        answer: answers.tvRefreshed,
        body: refreshBody,
        async handler({ request, reply, body }) {
          const { accessToken, refreshToken } = await refresh(request, reply, body.refreshToken);
          return { token: accessToken, refreshToken };
        },
      }),
      route({
        method: 'GET',
        url: '/api/user/devices',
        access: 'user',
        summary: 'Where the caller is signed in',
        answer: answers.devices,
        note: 'The most recently used first.',
        handler: async ({ caller }) => ({
          data: await devicesOf(db, caller.userId, now(), caller.sessionId),
        }),
      }),
      route({
        method: 'DELETE',
        url: '/api/user/devices/:id',
        access: 'user',
        summary: 'Sign one of the caller’s devices out',
        answer: answers.devices,
        note: 'Those that are left.',
        params: idParams,
        async handler({ caller, params }) {
          const devices = await devicesOf(db, caller.userId, now(), caller.sessionId);
          if (!devices.some(({ _id }) => _id === params.id))
            throw refuse.notFound(t('That device was not found.'));
          await db.transaction((tx) => service.revokeSession(tx, platform, params.id));
          return { data: devices.filter(({ _id }) => _id !== params.id) };
        },
      }),
    ],
  };
}
