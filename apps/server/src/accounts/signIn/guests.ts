import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import * as field from '@houselights/contracts/schemas/fields';
import { object } from 'yup';
import { refuse, route, type Route } from '../../platform/http';
import { CROWD, type Limit } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { getCountry } from '../countries';
import { createGuest, emailKey, isGuest, lockUser, setGuestEmail } from '../users';
import type { SignInServices } from './services';

declare module '../../platform/platform/events' {
  interface Events {
    /** What was mailed to the guest so far went to the wrong address. */
    guestEmailCorrected: { userId: string };
  }
}

const CORRECTIONS: Limit = { what: 'corrections', max: 10, windowS: 60 * 60 };

export function guestRoutes(platform: Platform, services: SignInServices): Route[] {
  const { db, events, languages, now } = platform;
  const { limits, links, welcome, describeUser } = services;
  return [
    route({
      method: 'POST',
      url: '/api/auth/guest',
      access: 'public',
      summary: 'Start a session as a guest, who can buy by card, claim, watch and chat',
      answer: answers.sessionStarted,
      note: 'The same whether or not the address has an account, which it never opens. It sends no mail.',
      body: object({ email: field.email(), country: field.country().optional() }),
      async handler({ body: { email, country }, request, reply }) {
        await limits.spendAddress('guest checkouts', request.ip, CROWD);
        const details = {
          email,
          country: country && getCountry(country).code,
          language: languages.fromHeader(request.headers['accept-language']),
          createdAt: now(),
        };
        return welcome(reply, await db.transaction((tx) => createGuest(tx, details)));
      },
    }),
    route({
      method: 'PUT',
      url: '/api/user/guest',
      access: 'user',
      summary: 'Correct a guest’s address',
      answer: answers.user,
      note: 'The links in earlier receipts stop working, and the receipts go to the new address. 409 for an account.',
      body: object({ email: field.email() }),
      async handler({ caller: { userId }, body: { email } }) {
        await limits.spend(CORRECTIONS, userId);
        const user = await db.transaction(async (tx) => {
          const before = await lockUser(tx, userId);
          if (!isGuest(before)) throw refuse.conflict(t('Change your email in My Account.'));
          if (before.guestKey === emailKey(email)) return before;
          await links.forget(tx, userId);
          const corrected = await setGuestEmail(tx, userId, email);
          await events.emit(tx, 'guestEmailCorrected', { userId });
          return corrected;
        });
        return { data: await describeUser(user) };
      },
    }),
  ];
}
