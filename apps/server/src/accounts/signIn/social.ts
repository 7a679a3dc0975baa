import { answers, type Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import * as field from '@houselights/contracts/schemas/fields';
import type { SocialInfoNeeded } from '@houselights/contracts/signIn';
import type { FastifyReply } from 'fastify';
import { EncryptJWT, jwtDecrypt } from 'jose';
import { object, string } from 'yup';
import { getCountry } from '../countries';
import { authorizationFailed, type FacebookProfile } from '../facebook';
import { refuse, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { codeProofFields } from '../twoFactor';
import {
  createUser,
  findUserByFacebookId,
  findUserByLogin,
  loginKey,
  type UserRow,
  personFields,
  storedPerson,
} from '../users';
import {
  limitSignUp,
  notConfirmed,
  returnToField,
  tokenField,
  type SignInServices,
} from './services';
import { confirmUser, dropUnconfirmed } from './signUp';

const INFO_TOKEN_TTL_MS = 30 * 60 * 1000;
const emailInUse = (): string =>
  t(
    'An account with this email already exists. Log in to it, then connect Facebook in My Account.',
  );

export function socialRoutes(platform: Platform, services: SignInServices): Route[] {
  const { db, key, now } = platform;
  const { site, limits, links, codes, welcome, facebook } = services;

  /** Encrypted, because it travels in an address. It can make an account but never open one. */
  const infoToken = (profile: FacebookProfile): Promise<string> =>
    new EncryptJWT({ profile })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .setExpirationTime(new Date(now().getTime() + INFO_TOKEN_TTL_MS))
      .encrypt(key('social info'));

  async function profileIn(token: string): Promise<FacebookProfile> {
    try {
      const options = { currentDate: now() };
      return (await jwtDecrypt(token, key('social info'), options)).payload
        .profile as FacebookProfile;
    } catch {
      throw refuse.invalid(t('This step has expired. Connect with Facebook again.'));
    }
  }

  async function enter(reply: FastifyReply, user: UserRow): Promise<Answer<'socialSession'>> {
    const started = await welcome(reply, user);
    return { ...started, accessToken: started.data.accessToken, provider: true };
  }

  return [
    route({
      method: 'POST',
      url: '/auth/provider/facebook',
      access: 'public',
      summary: 'Log in with a Facebook access token, given as `access_token` or `token`',
      answer: answers.socialLogin,
      note: 'A session, or `token` and `email` for a newcomer. A refusal has `errorCode`, and `provider` and `reqId` when a code is needed.',
      body: object({
        access_token: string().max(2000),
        token: string().max(2000),
        fbId: string().max(64).required(),
        source: string().max(40),
        ...codeProofFields,
      }),
      async handler({ body, request, reply }) {
        const accessToken = body.access_token || body.token;
        if (!accessToken) throw authorizationFailed();
        const profile = await limits.guess('login attempts', request.ip, () =>
          facebook.identify(accessToken, body.fbId),
        );
        const user = await findUserByFacebookId(db, profile.facebookId);
        if (!user) {
          const { email } = profile;
          if (email && (await findUserByLogin(db, email))) throw refuse.conflict(emailInUse());
          return { token: await infoToken(profile), email } satisfies SocialInfoNeeded;
        }
        if (!user.confirmedAt) throw notConfirmed();
        await codes.demand({ userId: user.id, subject: 'SIGN_IN' }, body);
        return enter(reply, user);
      },
    }),
    route({
      method: 'POST',
      url: '/api/auth/social-info',
      access: 'public',
      summary: 'Make the account of a first social login',
      answer: answers.socialSignUp,
      note: 'A session, or `sent` when the address must be confirmed first.',
      body: object({
        token: tokenField,
        email: field.email(),
        ...personFields(site),
        userName: field.userName(site.fieldMinimums, () => t('The user name')),
        country: string().default('US'),
        returnTo: returnToField,
      }),
      async handler({ body: { token, returnTo, birthDate, gender, ...details }, request, reply }) {
        const profile = await profileIn(token);
        const vouchedFor = loginKey(profile.email ?? '') === loginKey(details.email);
        const user = await limitSignUp(limits, request.ip, () =>
          db.transaction(async (tx) => {
            const earlier = await findUserByFacebookId(tx, profile.facebookId);
            if (earlier) await dropUnconfirmed(tx, earlier.id);
            const { id, email } = await createUser(tx, {
              ...profile,
              ...details,
              ...storedPerson({ birthDate, gender }),
              country: getCountry(details.country).code,
              language: platform.languages.fromHeader(request.headers['accept-language']),
              createdAt: now(),
            });
            if (vouchedFor) return confirmUser(tx, platform, id);
            return links.send(tx, { kind: 'confirm', userId: id, email, returnTo });
          }),
        );
        return user ? enter(reply, user) : { sent: true };
      },
    }),
  ];
}
