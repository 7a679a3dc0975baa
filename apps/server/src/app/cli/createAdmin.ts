import * as field from '@houselights/contracts/schemas/fields';
import { object } from 'yup';
import type { Application } from '../app/application';
import { Refused, validate } from '../../platform/http';
import { StartupError } from '../../platform/platform';
import { createUser, hashPassword } from '../../accounts/users';

export interface NewAdmin {
  email: string;
  userName: string;
  password: string;
}

const MIN_PASSWORD_LENGTH = 12;

/** Makes a confirmed admin. It never takes over an account that exists. */
export async function createAdmin(
  { platform: { db, now }, site }: Application,
  given: NewAdmin,
): Promise<string> {
  const rules = object({
    email: field.email(),
    userName: field.userName(site.fieldMinimums),
    password: field.password({
      password: Math.max(MIN_PASSWORD_LENGTH, site.fieldMinimums.password),
    }),
  });
  try {
    const { email, userName, password } = validate(rules, given) as NewAdmin;
    const passwordHash = await hashPassword(password);
    await db.transaction((tx) =>
      createUser(tx, { email, userName, passwordHash, role: 'admin', confirmedAt: now() }),
    );
    return `${email} is an admin. Log in at ${site.url}/login`;
  } catch (error) {
    throw error instanceof Refused ? new StartupError(error.message) : error;
  }
}
