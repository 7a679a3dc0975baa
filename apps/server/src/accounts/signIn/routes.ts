import { answers } from '@houselights/contracts/answers';
import { and, isNotNull, isNull, lt } from 'drizzle-orm';
import { object, string, type InferType } from 'yup';
import { Refused, route, type ServerModule } from '../../platform/http';
import type { Platform, Queue } from '../../platform/platform';
import { findUser, findUserByFacebookId, users, type UserRow } from '../users';
import { byMailRoutes } from './byMail';
import { guestRoutes } from './guests';
import { passwordRoutes } from './passwords';
import type { SignInServices } from './services';
import { signUpRoutes } from './signUp';
import { socialRoutes } from './social';

/** After this, the address and the name of an account that nobody confirmed are free again. */
const UNCONFIRMED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const sweep: Queue<object> = { name: 'sign-up-sweep', retries: 0, retryDelayS: 1, timeLimitS: 300 };

const checkQuery = object({
  email: string(),
  emailOrName: string(),
  fbId: string(),
  access_token: string(),
  token: string(),
  reqId: string(),
});

export function signInModule(platform: Platform, services: SignInServices): ServerModule {
  const { db, events, jobs, now } = platform;
  const { limits, links, codes, facebook } = services;
  events.on('accountErasing', (tx, { userId }) => links.forget(tx, userId));
  jobs.handle(
    sweep,
    async () => {
      await links.forgetExpired(db);
      const old = lt(users.createdAt, new Date(now().getTime() - UNCONFIRMED_KEPT_MS));
      await db.delete(users).where(and(isNull(users.confirmedAt), isNotNull(users.emailKey), old));
    },
    '41 3 * * *',
  );

  async function provenUser(proof: InferType<typeof checkQuery>): Promise<UserRow | undefined> {
    if (proof.token) return findUser(db, (await links.get(db, 'reset', proof.token)).userId);
    if (proof.access_token && proof.fbId) {
      await facebook.identify(proof.access_token, proof.fbId);
      return findUserByFacebookId(db, proof.fbId);
    }
    const request = await codes.requests.find(proof.reqId);
    return request?.proven ? findUser(db, request.userId) : undefined;
  }

  return {
    name: 'sign-in',
    routes: [
      ...signUpRoutes(platform, services),
      ...passwordRoutes(platform, services),
      ...byMailRoutes(platform, services),
      ...socialRoutes(platform, services),
      ...guestRoutes(platform, services),
      route({
        method: 'GET',
        url: '/auth/2fa/check',
        access: 'public',
        summary:
          'Whether an account has a second factor, given a reset `token`, a login’s `reqId`, or `fbId` with `access_token`',
        answer: answers.twoFactorCheck,
        note: 'False and nulls for every address without such proof.',
        query: checkQuery,
        async handler({ query, request }) {
          const check = (): Promise<UserRow | undefined> =>
            provenUser(query).catch((error: unknown) => {
              if (error instanceof Refused) return undefined;
              throw error;
            });
          const hasProof = Boolean(query.token || query.access_token || query.reqId);
          const user = hasProof
            ? await limits.guess('account checks', request.ip, check, { failed: (found) => !found })
            : undefined;
          return {
            has2FA: Boolean(user?.twoFactorProvider),
            _id: user?.id ?? null,
            provider: user?.twoFactorProvider ?? null,
            reqId: (user && query.reqId) ?? null,
          };
        },
      }),
    ],
  };
}
