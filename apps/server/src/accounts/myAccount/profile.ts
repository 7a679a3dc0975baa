import { answers, type Answer } from '@houselights/contracts/answers';
import { CATEGORIES } from '@houselights/contracts/catalogue';
import { phrase, t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { profileSchema } from '@houselights/contracts/schemas/accounts';
import { array, object, string, type InferType } from 'yup';
import { refuse, route, type Route } from '../../platform/http';
import { MAX_IMAGE_BYTES, type StoredImage } from '../../platform/images';
import type { Limit } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { codeProofFields } from '../twoFactor';
import {
  getUser,
  lockUser,
  loginKey,
  updateUser,
  type NewUser,
  personFields,
  storedPerson,
} from '../users';
import type { AccountServices } from './services';

const AVATAR_WIDTH = 320;
const AVATAR_UPLOADS: Limit = { what: 'picture uploads', max: 20, windowS: 15 * 60 };

export function profileRoutes(
  { db, events, languages }: Pick<Platform, 'db' | 'events' | 'languages'>,
  services: AccountServices,
): Route[] {
  const { site, images, mailer, limits, links, codes, describeUser } = services;

  async function change(userId: string, changes: Partial<NewUser>): Promise<Answer<'user'>> {
    return {
      data: await describeUser(await db.transaction((tx) => updateUser(tx, userId, changes))),
    };
  }

  async function replaceAvatar(
    userId: string,
    avatar: StoredImage | null,
  ): Promise<Answer<'user'>> {
    const [before, after] = await db.transaction(
      async (tx) => [await lockUser(tx, userId), await updateUser(tx, userId, { avatar })] as const,
    );
    if (before.avatar) await images.remove(before.avatar);
    return { data: await describeUser(after) };
  }

  const wholeProfile = profileSchema(site.fieldMinimums).shape({
    ...personFields(site),
    ...codeProofFields,
  });

  async function saveProfile(
    userId: string,
    body: Partial<InferType<typeof wholeProfile>>,
    ip: string,
    { emailIsMeant = false } = {},
  ): Promise<Answer<'user'>> {
    const { email, userName, firstName, lastName } = body;
    const moves = email && loginKey(email) !== loginKey((await getUser(db, userId)).email);
    if (moves) {
      const purpose = phrase('Your email will become {email}.', { email });
      await codes.demand({ userId, subject: 'CONFIG_UPDATE', purpose }, body);
      await links.spendMail(email, ip);
    }
    const user = await db.transaction(async (tx) => {
      const before = await lockUser(tx, userId);
      if (moves || (email && emailIsMeant)) await links.forget(tx, userId, 'changeEmail');
      // Whether the address is taken comes out only when its reader opens the link.
      if (moves) await links.send(tx, { kind: 'changeEmail', userId, email });
      const isRespelt = email && loginKey(email) === loginKey(before.email);
      return updateUser(tx, userId, {
        email: isRespelt ? email : before.email,
        userName,
        firstName,
        lastName,
        ...storedPerson(body),
      });
    });
    return { data: await describeUser(user) };
  }

  return [
    route({
      method: 'PUT',
      url: '/api/user/profile',
      access: 'user',
      summary: 'Change the caller’s profile; a new email applies once its mailed link is opened',
      answer: answers.user,
      note: 'A new email needs a code if the caller has a second factor.',
      body: wholeProfile,
      handler: ({ caller, body, request }) => saveProfile(caller.userId, body, request.ip),
    }),
    route({
      method: 'PATCH',
      url: '/api/user/profile',
      access: 'user',
      summary: 'Change only the given fields of the caller’s profile',
      answer: answers.user,
      note: 'A new email is treated as by `PUT`. The present one calls off a change that is pending.',
      body: wholeProfile.partial(),
      handler: ({ caller, body, request }) =>
        saveProfile(caller.userId, body, request.ip, { emailIsMeant: true }),
    }),
    route({
      method: 'DELETE',
      url: '/api/user/email',
      access: 'user',
      summary: 'Call off a pending change of the caller’s email',
      answer: answers.user,
      async handler({ caller: { userId } }) {
        await db.transaction((tx) => links.forget(tx, userId, 'changeEmail'));
        return { data: await describeUser(await getUser(db, userId)) };
      },
    }),
    route({
      method: 'POST',
      url: '/api/user/email',
      access: 'user',
      summary: 'Move the caller’s account to the address that received this token',
      answer: answers.user,
      body: object({ token: string().max(200).required() }),
      async handler({ caller: { userId }, body }) {
        const user = await db.transaction(async (tx) => {
          const before = await lockUser(tx, userId);
          const link = await links.spend(tx, 'changeEmail', body.token);
          if (link.userId !== userId)
            throw refuse.forbidden(t('This link is for another account.'));
          await links.forget(tx, userId);
          await mailer.send(tx, before, () => mails.emailChanged({ newEmail: link.email }));
          const moved = await updateUser(tx, userId, { email: link.email });
          await events.emit(tx, 'mailboxProven', { userId });
          return moved;
        });
        return { data: await describeUser(user) };
      },
    }),
    route({
      method: 'PUT',
      url: '/api/user/avatar',
      access: 'user',
      summary: 'Set the caller’s picture from the raw body',
      answer: answers.user,
      rawBody: { maxBytes: MAX_IMAGE_BYTES },
      async handler({ caller, request }) {
        await limits.spend(AVATAR_UPLOADS, caller.userId);
        const file = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
        const avatar = await images.save(file, { aspect: 1, maxWidth: AVATAR_WIDTH });
        return replaceAvatar(caller.userId, avatar);
      },
    }),
    route({
      method: 'DELETE',
      url: '/api/user/avatar',
      access: 'user',
      summary: 'Remove the caller’s picture',
      answer: answers.user,
      handler: ({ caller }) => replaceAvatar(caller.userId, null),
    }),
    route({
      method: 'PUT',
      url: '/api/user/language',
      access: 'user',
      summary: 'Set the language of the caller’s pages and mails',
      answer: answers.user,
      note: 'One of the site’s `languages.on`. Null leaves pages to the browser, and mails to the site’s default.',
      body: object({ language: string().max(35).nullable().defined() }),
      handler({ caller, body: { language } }) {
        if (language !== null && !languages.offered.on.includes(language)) {
          const message = t('This site is not offered in that language.');
          throw refuse.invalid(message, { language: message });
        }
        return change(caller.userId, { language });
      },
    }),
    route({
      method: 'PUT',
      url: '/api/user/interests',
      access: 'user',
      summary: 'Set the categories that the caller likes',
      answer: answers.user,
      note: 'With no list, it only records that the caller was asked.',
      body: object({
        preferredCategories: array(string().oneOf(CATEGORIES).required()),
      }),
      handler: ({ caller, body: { preferredCategories: chosen } }) =>
        change(caller.userId, {
          interestsAsked: true,
          preferredCategories: chosen && [...new Set(chosen)],
        }),
    }),
  ];
}
