import { answers } from '@houselights/contracts/answers';
import { ErrorCode } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { loginSchema } from '@houselights/contracts/schemas/accounts';
import * as field from '@houselights/contracts/schemas/fields';
import { object } from 'yup';
import { Refused, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { revokeSessionsOf } from '../sessions';
import { codeProofFields } from '../twoFactor';
import {
  findUserByLogin,
  hashPassword,
  lockUser,
  loginKey,
  passwordMatches,
  updateUser,
} from '../users';
import { LOGIN_ATTEMPTS, notConfirmed, tokenField, type SignInServices } from './services';
import { confirmUser } from './signUp';

export function passwordRoutes(platform: Platform, services: SignInServices): Route[] {
  const { db } = platform;
  const { site, mailer, limits, links, codes, welcome } = services;
  return [
    route({
      method: 'POST',
      url: '/auth/log-in',
      access: 'public',
      summary: 'Log in by email or user name',
      answer: answers.sessionStarted,
      note: 'A 401 has `twoFADetails` when a code is needed.',
      body: loginSchema(site.fieldMinimums).shape(codeProofFields),
      async handler({ body, request, reply }) {
        const user = await limits.guess('login attempts', request.ip, () =>
          limits.attempt(LOGIN_ATTEMPTS, loginKey(body.emailOrName), async () => {
            const found = await findUserByLogin(db, body.emailOrName);
            if ((await passwordMatches(found?.passwordHash, body.password)) && found) return found;
            const message = t('The email, user name or password is incorrect.');
            throw new Refused(401, ErrorCode.credentialsNeeded, message);
          }),
        );
        if (!user.confirmedAt) throw notConfirmed();
        await codes.demand({ userId: user.id, subject: 'SIGN_IN' }, body);
        return welcome(reply, user, { remember: body.remember });
      },
    }),
    route({
      method: 'POST',
      url: '/auth/forgot-pass',
      access: 'public',
      summary: 'Mail a link that resets the password',
      answer: answers.sent,
      note: 'The same whether or not the address has an account.',
      body: object({ email: field.email() }),
      async handler({ body, request }) {
        await links.spendMail(body.email, request.ip);
        await db.transaction(async (tx) => {
          const user = await findUserByLogin(tx, body.email);
          if (user) await links.send(tx, { kind: 'reset', userId: user.id, email: user.email });
        });
        return { sent: true };
      },
    }),
    route({
      method: 'POST',
      url: '/auth/reset-pass',
      access: 'public',
      summary: 'Set a new password with the mailed token, and end every session',
      answer: answers.message,
      note: 'A 401 has `twoFADetails` when a code is needed.',
      body: object({
        password: field.password(site.fieldMinimums),
        token: tokenField,
        ...codeProofFields,
      }),
      async handler({ body }) {
        const { userId } = await links.get(db, 'reset', body.token);
        await codes.demand({ userId, subject: 'RESET_PASSWORD' }, body);
        const passwordHash = await hashPassword(body.password);
        const { email, userName } = await db.transaction(async (tx) => {
          const { confirmedAt, facebookId } = await lockUser(tx, userId);
          await links.spend(tx, 'reset', body.token);
          await links.forget(tx, userId);
          // Whoever signed up with this address before its owner came must keep no way in.
          await updateUser(tx, userId, { passwordHash, facebookId: confirmedAt && facebookId });
          await revokeSessionsOf(tx, platform, userId);
          const user = await confirmUser(tx, platform, userId);
          await mailer.send(tx, user, () => mails.passwordChanged());
          return user;
        });
        for (const login of [email, userName])
          await limits.forgive(LOGIN_ATTEMPTS, loginKey(login));
        return { message: t('Your password has been changed.') };
      },
    }),
  ];
}
