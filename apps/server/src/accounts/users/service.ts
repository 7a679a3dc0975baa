import type { Remainder } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { isOnStaff } from '@houselights/contracts/staff';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import { refuse } from '../../platform/http';
import { brokenConstraint, prepared, type Db, type Slots, type Tx } from '../../platform/platform';
import { emailKey, userNameKey, userNameShape } from './keys';
import { users, type UserRow } from './tables';

declare module '../../platform/platform/events' {
  interface Events {
    /** The address is proved for the first time, so the account can now be used. */
    accountConfirmed: { userId: string };
    /** The account's owner has just shown that they read its address's mail. */
    mailboxProven: { userId: string };
    suspensionChanged: { userId: string; suspended: boolean };
    /** Remove what you hold about the person, or throw a refusal to keep the account. */
    accountErasing: { userId: string; giveUp?: Remainder | undefined };
  }
}

/** Each keeps a contrast of 4.5 to 1 with white initials. */
const AVATAR_COLORS = ['#8a5a00', '#a23b2a', '#8e3563', '#5b46a8', '#245fa6', '#14695f', '#4a6b1c'];

export const anyAvatarColor = (): string | undefined =>
  AVATAR_COLORS[randomInt(AVATAR_COLORS.length)];

type Keys = 'emailKey' | 'userNameKey' | 'userNameShape';
export type NewUser = Omit<typeof users.$inferInsert, Keys>;
export type UserChanges = Partial<Omit<NewUser, 'id'>>;

const taken = (field: string, message: string): Error =>
  refuse.conflict(message, { [field]: message });

function explainConflict(error: unknown): never {
  switch (brokenConstraint(error)) {
    case 'users_email_taken':
      throw taken(
        'email',
        t('An account with this email already exists. Log in, or reset its password.'),
      );
    case 'users_name_taken':
      throw taken('userName', t('This user name is taken.'));
    case 'users_name_look_alike':
      throw taken('userName', t('This user name is taken: it looks too much like another.'));
    case 'users_facebook_taken':
      throw refuse.conflict(t('This Facebook profile is already connected to an account.'));
    default:
      throw error;
  }
}

function keysOf({ email, userName }: UserChanges): Partial<Record<Keys, string>> {
  if (userName !== undefined && userNameKey(userName) === '') {
    const message = t('User name needs a character that can be seen.');
    throw refuse.invalid(message, { userName: message });
  }
  return {
    ...(email !== undefined && { emailKey: emailKey(email) }),
    ...(userName !== undefined && {
      userNameKey: userNameKey(userName),
      userNameShape: userNameShape(userName),
    }),
  };
}

/** Refuses with 409 an address or a name that is taken. Set `confirmedAt` to skip confirmation. */
export async function createUser(tx: Tx, user: NewUser): Promise<UserRow> {
  const avatarColor = anyAvatarColor();
  const [created] = await tx
    .insert(users)
    .values({ avatarColor, ...user, ...keysOf(user) })
    .returning()
    .catch(explainConflict);
  return created as UserRow;
}

const living = (match: SQL): SQL | undefined => and(match, isNull(users.erasedAt));

/** A 404 for an account that was not found. */
export function existing<User>(user: User | undefined): User {
  if (!user) throw refuse.notFound(t('That account was not found.'));
  return user;
}

export async function updateUser(tx: Tx, id: string, changes: UserChanges): Promise<UserRow> {
  const [updated] = await tx
    .update(users)
    .set({ ...changes, ...keysOf(changes) })
    .where(living(eq(users.id, id)))
    .returning()
    .catch(explainConflict);
  // Anybody can be a guest under anybody's address.
  if (updated?.guestKey && (isOnStaff(updated) || updated.linkedArtistId))
    throw refuse.conflict(
      t('This is a guest, whose address nobody has proved. Choose an account.'),
    );
  return existing(updated);
}

async function findOne(db: Db, match: SQL): Promise<UserRow | undefined> {
  return (await db.select().from(users).where(living(match)))[0];
}

const withId = (db: Db, { id }: Slots<{ id: string }>) =>
  db
    .select()
    .from(users)
    .where(living(eq(users.id, id)));
const readUser = prepared(withId);
const readLocked = prepared((db, slots: Slots<{ id: string }>) =>
  withId(db, slots).for('no key update'),
);

/** As `findUser`, for a crowd's calls, where a whole row would cost more than the query. */
export function userFields<Name extends keyof UserRow>(
  ...names: Name[]
): (db: Db, id: string) => Promise<Pick<UserRow, Name> | undefined> {
  const fields = Object.fromEntries(names.map((name) => [name, users[name]]));
  const read = prepared((db, { id }: Slots<{ id: string }>) =>
    db
      .select(fields)
      .from(users)
      .where(living(eq(users.id, id))),
  );
  return async (db, id) => (await read(db, { id }))[0] as Pick<UserRow, Name> | undefined;
}

const readSuspension = userFields('suspendedAt');

export async function findUser(db: Db, id: string): Promise<UserRow | undefined> {
  return (await readUser(db, { id }))[0];
}

/** A 404 for an account that is unknown or erased. */
export async function getUser(db: Db, id: string): Promise<UserRow> {
  return existing(await findUser(db, id));
}

/** Makes changes to one account's credentials take turns until `tx` ends. */
export async function lockUser(tx: Tx, id: string): Promise<UserRow> {
  return existing((await readLocked(tx, { id }))[0]);
}

const lockId = prepared((db, { id }: Slots<{ id: string }>) =>
  db
    .select({ id: users.id })
    .from(users)
    .where(living(eq(users.id, id)))
    .for('no key update'),
);

/** As `lockUser`, for a crowd's calls, which do not need the row. */
export async function holdUser(tx: Tx, id: string): Promise<void> {
  existing((await lockId(tx, { id }))[0]);
}

/** The key that a login looks up. A user name never holds an @, so the two kinds cannot meet. */
export function loginKey(emailOrName: string): string {
  return emailOrName.includes('@') ? emailKey(emailOrName) : userNameKey(emailOrName);
}

export function findUserByLogin(db: Db, emailOrName: string): Promise<UserRow | undefined> {
  const column = emailOrName.includes('@') ? users.emailKey : users.userNameKey;
  return findOne(db, eq(column, loginKey(emailOrName)));
}

export function findUserByFacebookId(db: Db, facebookId: string): Promise<UserRow | undefined> {
  return findOne(db, eq(users.facebookId, facebookId));
}

/** Keeps the row, to which ledger entries refer, without anything that describes the person. */
export async function anonymiseUser(tx: Tx, id: string, now: Date): Promise<void> {
  await tx
    .update(users)
    .set({
      email: '',
      userName: 'Deleted account',
      emailKey: null,
      guestKey: null,
      userNameKey: null,
      userNameShape: null,
      passwordHash: null,
      facebookId: null,
      twoFactorProvider: null,
      role: 'user',
      staff: [],
      firstName: '',
      lastName: '',
      gender: null,
      birthDate: null,
      country: '',
      language: null,
      addresses: null,
      avatar: null,
      preferredCategories: [],
      linkedArtistId: null,
      erasedAt: now,
    })
    .where(eq(users.id, id));
}

export async function isSuspended(db: Db, userId: string | null): Promise<boolean> {
  return userId !== null && Boolean((await readSuspension(db, userId))?.suspendedAt);
}
