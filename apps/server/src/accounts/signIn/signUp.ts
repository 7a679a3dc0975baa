import { answers } from '@houselights/contracts/answers';
import { mails } from '@houselights/contracts/mails';
import * as field from '@houselights/contracts/schemas/fields';
import type { SessionStarted } from '@houselights/contracts/signIn';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { object } from 'yup';
import { getCountry } from '../countries';
import { route, type Route } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import {
  createUser,
  findUserByLogin,
  hashPassword,
  lockUser,
  loginKey,
  passwordMatches,
  updateUser,
  users,
  type UserRow,
  personFields,
  storedPerson,
} from '../users';
import {
  limitSignUp,
  LOGIN_ATTEMPTS,
  returnToField,
  tokenField,
  type SignInServices,
} from './services';

/** Marks the address as proved, and tells the other modules the first time. */
export async function confirmUser(
  tx: Tx,
  { events, now }: Pick<Platform, 'events' | 'now'>,
  userId: string,
): Promise<UserRow> {
  const user = await lockUser(tx, userId);
  await events.emit(tx, 'mailboxProven', { userId });
  if (user.confirmedAt) return user;
  const confirmed = await updateUser(tx, userId, { confirmedAt: now() });
  await events.emit(tx, 'accountConfirmed', { userId });
  return confirmed;
}

const isUnconfirmed = (userId: string): SQL | undefined =>
  and(eq(users.id, userId), isNull(users.confirmedAt));

/** Frees the name of an account whose address was mistyped. Its links go with it. */
export async function dropUnconfirmed(tx: Tx, userId: string): Promise<void> {
  await tx.delete(users).where(isUnconfirmed(userId));
}

export function signUpRoutes(platform: Platform, services: SignInServices): Route[] {
  const { db } = platform;
  const { site, mailer, limits, links, welcome } = services;

  /** The same person's earlier sign-up, which still waits for its link to be opened. */
  async function unconfirmed(
    userName: string,
    password: string,
    ip: string,
  ): Promise<UserRow | null> {
    const user = await findUserByLogin(db, userName);
    if (!user || user.confirmedAt) return null;
    const check = async (): Promise<UserRow | null> => {
      await limits.spend(LOGIN_ATTEMPTS, loginKey(userName));
      return (await passwordMatches(user.passwordHash, password)) ? user : null;
    };
    return limits.guess('login attempts', ip, check, { failed: (outcome) => outcome !== user });
  }

  return [
    route({
      method: 'POST',
      url: '/auth/sign-up',
      access: 'public',
      summary: 'Make an account, and mail the link that confirms it',
      answer: answers.signedUp,
      note: '409 for an address or a name that is taken. The name and password of an unconfirmed account replace it, which corrects its address; with the same address, it is mailed a second link.',
      body: object({
        email: field.email(),
        ...personFields(site),
        userName: field.userName(site.fieldMinimums),
        password: field.password(site.fieldMinimums),
        country: field.country(),
        returnTo: returnToField,
      }),
      handler: ({ body: { email, userName, returnTo, ...body }, request }) =>
        limitSignUp(limits, request.ip, async () => {
          const details = {
            country: getCountry(body.country).code,
            language: platform.languages.fromHeader(request.headers['accept-language']),
            ...storedPerson(body),
            passwordHash: await hashPassword(body.password),
            createdAt: platform.now(),
          };
          const earlier = await unconfirmed(userName, body.password, request.ip);
          // Its answer was lost, but its mail may have come, so the account and that link stay.
          const repeated = earlier && loginKey(earlier.email) === loginKey(email) ? earlier : null;
          if (repeated) await links.spendMail(email, request.ip);
          return db.transaction(async (tx) => {
            if (repeated) await tx.update(users).set(details).where(isUnconfirmed(repeated.id));
            else if (earlier) await dropUnconfirmed(tx, earlier.id);
            const { id } = repeated ?? (await createUser(tx, { email, userName, ...details }));
            await links.send(tx, { kind: 'confirm', userId: id, email, returnTo });
            return { data: { _id: id, email, userName } };
          });
        }),
    }),
    route({
      method: 'POST',
      url: '/api/auth/confirm',
      access: 'public',
      summary: 'Confirm an address with the mailed token, and start a session',
      answer: answers.sessionStarted,
      body: object({ token: tokenField }),
      async handler({ body, reply }): Promise<SessionStarted> {
        const { user, returnTo } = await db.transaction(async (tx) => {
          const link = await links.spend(tx, 'confirm', body.token);
          return { returnTo: link.returnTo, user: await confirmUser(tx, platform, link.userId) };
        });
        return { ...(await welcome(reply, user)), returnTo };
      },
    }),
    route({
      method: 'POST',
      url: '/api/auth/resend-confirmation',
      access: 'public',
      summary: 'Mail the confirmation link again, to an address or a user name',
      answer: answers.sent,
      note: 'The same whether or not such an account is waiting. A confirmed one is mailed the way to log in.',
      body: object({ email: field.emailOrName(), returnTo: returnToField }),
      async handler({ body, request }) {
        await links.spendMail(body.email, request.ip);
        await db.transaction(async (tx) => {
          const user = await findUserByLogin(tx, body.email);
          if (!user) return;
          if (user.confirmedAt) {
            return mailer.send(tx, user, () => ({
              urgency: 'awaited',
              ...mails.alreadyConfirmed(),
            }));
          }
          const returnTo = body.returnTo ?? (await links.latest(tx, 'confirm', user.id))?.returnTo;
          await links.send(tx, { kind: 'confirm', userId: user.id, email: user.email, returnTo });
        });
        return { sent: true };
      },
    }),
  ];
}
