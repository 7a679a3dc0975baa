import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import * as field from '@houselights/contracts/schemas/fields';
import { MAIL_LOGIN_MINUTES } from '@houselights/contracts/signIn';
import { object, string } from 'yup';
import { route, type Route } from '../../platform/http';
import type { Limit } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { getCountry } from '../countries';
import { getLogin, issueLoginCode, spendLogin } from '../mailedLinks';
import { accountSuspended } from '../sessions';
import { codeProofFields } from '../twoFactor';
import { accountFor, emailKey, findUser, findUserByLogin, lockUser, updateUser } from '../users';
import { returnToField, type SignInServices } from './services';
import { confirmUser } from './signUp';

/** Counted by address. A stranger who uses them up stops only the code: the link works on. */
const CODE_ATTEMPTS: Limit = { what: 'wrong codes', max: 8, windowS: 15 * 60 };

const entryBody = object({
  email: field.email(),
  token: string().trim().max(200),
  code: field.code(() => t('The code')).optional(),
  country: field.country().optional(),
  ...codeProofFields,
});

export function byMailRoutes(platform: Platform, services: SignInServices): Route[] {
  const { db, languages, now } = platform;
  const { mailer, limits, links, codes, welcome } = services;
  return [
    route({
      method: 'POST',
      url: '/api/auth/mail-login',
      access: 'public',
      summary: 'Mail a link and a code that log in',
      answer: answers.sent,
      note: 'The same answer and the same mail, whether or not the address has an account.',
      body: object({ email: field.email(), returnTo: returnToField }),
      async handler({ body: { email, returnTo: to }, request }) {
        await links.spendMail(email, request.ip);
        const language = languages.fromHeader(request.headers['accept-language']);
        await db.transaction(async (tx) => {
          const reader = (await findUserByLogin(tx, email)) ?? { email, language };
          const expiresAt = new Date(now().getTime() + MAIL_LOGIN_MINUTES * 60_000);
          const login = await issueLoginCode(tx, platform, { email: reader.email, expiresAt, to });
          await mailer.send(tx, reader, () => mails.loginLink(login));
        });
        return { sent: true };
      },
    }),
    route({
      method: 'POST',
      url: '/api/auth/mail-login/enter',
      access: 'public',
      summary:
        'Log in with an address and the `token` of its mailed link or receipt, or its `code`',
      answer: answers.sessionStarted,
      note: 'An address with no account gets one. A 401 has `twoFADetails` when a second factor is needed.',
      body: entryBody,
      async handler({ body, request, reply }) {
        const counted = `login ${emailKey(body.email)}`;
        const link = await limits.guess('login attempts', request.ip, async () => {
          if (!body.token) await limits.spend(CODE_ATTEMPTS, counted);
          return getLogin(db, platform, { ...body, token: body.token || undefined });
        });
        await limits.forgive(CODE_ATTEMPTS, counted);
        const known = await findUserByLogin(db, link.email);
        if (known?.suspendedAt) throw accountSuspended();
        if (known) await codes.demand({ userId: known.id, subject: 'SIGN_IN' }, body);
        const guest = link.guestId ? await findUser(db, link.guestId) : undefined;
        const newcomer = {
          email: link.email,
          country: guest?.country ?? (body.country && getCountry(body.country).code),
          language: guest?.language ?? languages.fromHeader(request.headers['accept-language']),
          createdAt: now(),
        };
        const user = await db.transaction(async (tx) => {
          const { id, confirmedAt } = await lockUser(tx, (await accountFor(tx, newcomer)).id);
          await spendLogin(tx, link);
          if (!confirmedAt) {
            // Whoever signed up with this address before its owner came must keep no way in.
            await updateUser(tx, id, { passwordHash: null, facebookId: null });
            await links.forget(tx, id, 'confirm');
          }
          return confirmUser(tx, platform, id);
        });
        return welcome(reply, user);
      },
    }),
  ];
}
