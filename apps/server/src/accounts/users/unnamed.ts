/** People who have given nothing but an address, and so get a name made up for them. */
import { t } from '@houselights/contracts/i18n';
import { userName as userNameRule } from '@houselights/contracts/schemas/fields';
import type { FieldMinimums } from '@houselights/contracts/site';
import { eq, or } from 'drizzle-orm';
import type { Tx } from '../../platform/platform';
import { randomCode } from '../../platform/secrets';
import { emailKey, userNameKey, userNameShape } from './keys';
import { anyAvatarColor, findUserByLogin, updateUser, type NewUser } from './service';
import { users, type UserRow } from './tables';

export type Unnamed = Pick<NewUser, 'email' | 'country' | 'language' | 'createdAt'>;

const digits = (count: number): string => randomCode(count, '123456789');

const MADE_UP = /^fan[1-9]{7}$/;

export const isGuest = (user: Pick<UserRow, 'guestKey'>): boolean => user.guestKey !== null;

/** Neither its address nor its name is a login, so neither can be taken. */
export async function createGuest(tx: Tx, guest: Unnamed): Promise<UserRow> {
  const [created] = await tx
    .insert(users)
    .values({
      ...guest,
      guestKey: emailKey(guest.email),
      userName: t('Guest {number}', { number: digits(5) }),
      avatarColor: anyAvatarColor(),
      interestsAsked: true,
    })
    .returning();
  return created as UserRow;
}

export async function setGuestEmail(tx: Tx, id: string, email: string): Promise<UserRow> {
  const [changed] = await tx
    .update(users)
    .set({ email, guestKey: emailKey(email), adoptedBy: null })
    .where(eq(users.id, id))
    .returning();
  return changed as UserRow;
}

/** The address's account, which is made, unconfirmed and with no password, if there is none. */
export async function accountFor(tx: Tx, person: Unnamed): Promise<UserRow> {
  for (;;) {
    const found = await findUserByLogin(tx, person.email);
    if (found) return found;
    const userName = `fan${digits(7)}`;
    await tx
      .insert(users)
      .values({
        ...person,
        userName,
        emailKey: emailKey(person.email),
        userNameKey: userNameKey(userName),
        userNameShape: userNameShape(userName),
        avatarColor: anyAvatarColor(),
        // They came for a show, and can choose in My Account.
        interestsAsked: true,
      })
      .onConflictDoNothing();
  }
}

/** Replaces a made-up name, if the better one is valid and free. With a password, the old one may be a login. */
export async function offerName(
  tx: Tx,
  user: UserRow,
  userName: string,
  minimums: FieldMinimums,
): Promise<void> {
  if (user.passwordHash || !MADE_UP.test(user.userName)) return;
  if (!userNameRule(minimums).isValidSync(userName)) return;
  const alike = or(
    eq(users.userNameKey, userNameKey(userName)),
    eq(users.userNameShape, userNameShape(userName)),
  );
  if ((await tx.$count(users, alike)) === 0) await updateUser(tx, user.id, { userName });
}
