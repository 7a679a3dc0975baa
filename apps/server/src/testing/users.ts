import { randomInt } from 'node:crypto';
import { createItem, updateItem } from '../catalogue/items';
import { refreshSession, startSession, type IssuedSession } from '../accounts/sessions';
import { createUser, hashPassword, type NewUser } from '../accounts/users';
import type { TestSite } from './site';

const PASSWORD = 'correct horse';
let passwordHash: Promise<string> | undefined;

export interface TestUser extends IssuedSession {
  id: string;
  email: string;
  userName: string;
  password: string;
  linkedArtistId: string | null;
  /** Replaces the tokens, for use after `site.advance` has outrun their 15 minutes. */
  renew(): Promise<void>;
}

/** A confirmed, signed-in user. `artist` links a new, unlisted star. */
export async function createTestUser(
  { platform }: TestSite,
  { artist, ...fields }: Partial<NewUser> & { artist?: boolean } = {},
): Promise<TestUser> {
  const name = `fan${randomInt(1e11, 1e12)}`;
  const values: NewUser = {
    email: `${name}@example.test`,
    userName: name,
    passwordHash: await (passwordHash ??= hashPassword(PASSWORD)),
    confirmedAt: platform.now(),
    ...fields,
  };
  const device = { name: 'Test browser', kind: 'browser' } as const;
  return platform.db.transaction(async (tx) => {
    const starId = artist
      ? await createItem(tx, {
          kind: 'star',
          title: name,
          urlId: name,
          status: 'published',
          listed: false,
        })
      : null;
    const { id, email, userName, linkedArtistId } = await createUser(tx, {
      linkedArtistId: starId,
      ...values,
    });
    if (starId) await updateItem(tx, starId, { ownerId: id });
    const begin = (on: typeof tx): Promise<IssuedSession> =>
      startSession(on, platform, { userId: id, device, remember: true });
    const user: TestUser = {
      id,
      email,
      userName,
      linkedArtistId,
      password: PASSWORD,
      ...(await begin(tx)),
      renew: () =>
        platform.db.transaction(async (later) => {
          const refreshed = await refreshSession(later, platform, user.refreshToken);
          Object.assign(user, refreshed ?? (await begin(later)));
        }),
    };
    return user;
  });
}
