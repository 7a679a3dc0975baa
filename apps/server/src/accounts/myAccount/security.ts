import { answers, type Answer } from '@houselights/contracts/answers';
import { phrase, t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { passwordChangeSchema } from '@houselights/contracts/schemas/accounts';
import { TransactionRollbackError } from 'drizzle-orm';
import { object, string } from 'yup';
import { refuse, Refused, route, type Route } from '../../platform/http';
import type { Limit } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { revokeSessionsOf } from '../sessions';
import { codeProofFields } from '../twoFactor';
import {
  anonymiseUser,
  getUser,
  hashPassword,
  lockUser,
  passwordMatches,
  updateUser,
  type UserRow,
} from '../users';
import type { AccountServices } from './services';

const PASSWORD_ATTEMPTS: Limit = { what: 'wrong passwords', max: 10, windowS: 15 * 60 };

const DELETION_CHECKS: Limit = { what: 'deletion checks', max: 30, windowS: 15 * 60 };
const ANY_AMOUNT = '9'.repeat(78);

const baseUnits = string()
  .required()
  .matches(/^\d{1,78}$/, ({ path }) =>
    t('{field} must be a whole number of base units.', { field: path }),
  );

export function securityRoutes(platform: Platform, services: AccountServices): Route[] {
  const { db, events, now } = platform;
  const { site, images, mailer, limits, links, codes, facebook, describeUser } = services;

  async function requirePassword(user: UserRow, password: string, field: string): Promise<void> {
    await limits.attempt(PASSWORD_ATTEMPTS, user.id, async () => {
      if (await passwordMatches(user.passwordHash, password)) return;
      const message = t('This password is incorrect.');
      throw refuse.invalid(message, { [field]: message });
    });
  }

  async function setFacebookId(userId: string, facebookId: string | null): Promise<Answer<'user'>> {
    const user = await db.transaction(async (tx) => {
      const changed = await updateUser(tx, userId, { facebookId });
      await mailer.send(tx, changed, () =>
        mails.facebookChanged({ connected: Boolean(facebookId) }),
      );
      return changed;
    });
    return { data: await describeUser(user) };
  }

  /** Rehearses the deletion and rolls it back, so that the modules' own refusals are what is told. */
  async function obstacleToDeleting(userId: string): Promise<string | null> {
    const giveUp = { token: ANY_AMOUNT, bnb: ANY_AMOUNT, cents: ANY_AMOUNT };
    try {
      return await db.transaction(async (tx) => {
        await lockUser(tx, userId);
        await events.emit(tx, 'accountErasing', { userId, giveUp });
        return tx.rollback();
      });
    } catch (error) {
      if (error instanceof TransactionRollbackError) return null;
      if (error instanceof Refused) return error.message;
      throw error;
    }
  }

  return [
    route({
      method: 'GET',
      url: '/api/user/deletion',
      access: 'user',
      summary: 'What stands in the way of deleting the caller’s account',
      answer: answers.deletionCheck,
      note: 'A balance is no obstacle, since it can be given up.',
      async handler({ caller: { userId } }) {
        await limits.spend(DELETION_CHECKS, userId);
        return { data: { obstacle: await obstacleToDeleting(userId) } };
      },
    }),
    route({
      method: 'PUT',
      url: '/api/user/password',
      access: 'user',
      summary: 'Change the caller’s password, and end their other sessions',
      answer: answers.passwordChanged,
      body: passwordChangeSchema(site.fieldMinimums).omit(['confirmPassword']),
      async handler({ caller: { userId, sessionId }, body }) {
        await requirePassword(await getUser(db, userId), body.oldPassword, 'oldPassword');
        const passwordHash = await hashPassword(body.newPassword);
        await db.transaction(async (tx) => {
          const changed = await updateUser(tx, userId, { passwordHash });
          await revokeSessionsOf(tx, platform, userId, sessionId);
          await links.forget(tx, userId);
          await mailer.send(tx, changed, mails.passwordChanged);
        });
        return { changed: true };
      },
    }),
    route({
      method: 'PUT',
      url: '/api/user/facebook',
      access: 'user',
      summary: 'Connect a Facebook profile to the caller’s account',
      answer: answers.user,
      note: '409 if another account has it.',
      body: object({
        access_token: string().max(2000).required(),
        fbId: string().max(64).required(),
      }),
      async handler({ caller, body }) {
        const { facebookId } = await facebook.identify(body.access_token, body.fbId);
        return setFacebookId(caller.userId, facebookId);
      },
    }),
    route({
      method: 'DELETE',
      url: '/api/user/facebook',
      access: 'user',
      summary: 'Disconnect the caller’s Facebook profile',
      answer: answers.user,
      handler: ({ caller }) => setFacebookId(caller.userId, null),
    }),
    route({
      method: 'POST',
      url: '/api/user/delete',
      access: 'user',
      summary: 'Delete the caller’s account',
      answer: answers.deleted,
      note: 'It needs a code with a second factor, or with no password. A balance above `giveUp` is a 409.',
      body: object({
        password: string().max(2000).default(''),
        giveUp: object({ token: baseUnits, bnb: baseUnits, cents: baseUnits })
          .optional()
          .default(undefined),
        ...codeProofFields,
      }),
      async handler({ caller: { userId }, body }) {
        const user = await getUser(db, userId);
        if (user.passwordHash) await requirePassword(user, body.password, 'password');
        const purpose = phrase('Your account will be deleted for good.');
        await codes.demand(
          { userId, subject: 'CONFIG_DELETE', purpose, always: !user.passwordHash },
          body,
        );
        const { avatar } = await db.transaction(async (tx) => {
          const locked = await lockUser(tx, userId);
          await events.emit(tx, 'accountErasing', { userId, giveUp: body.giveUp });
          await anonymiseUser(tx, userId, now());
          await mailer.send(tx, locked, () => mails.accountDeleted({ userName: locked.userName }));
          return locked;
        });
        if (avatar) await images.remove(avatar);
        return { deleted: true };
      },
    }),
  ];
}
