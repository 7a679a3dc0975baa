import type { InboxMessage, TwoFactorProvider } from '@houselights/contracts/accounts';
import { randomInt } from 'node:crypto';
import { TOTP } from 'otpauth';
import type { TestSite } from './site';
import type { TestUser } from './users';

/** A valid body for the sign-up call, under a name that nobody has. */
export function signUpBody(changes: object = {}): Record<string, unknown> {
  const userName = `new${randomInt(1e11, 1e12)}`;
  return {
    userName,
    email: `${userName}@example.test`,
    birthDate: Date.UTC(1990, 4, 17),
    gender: 'female',
    password: 'correct horse',
    country: 'US',
    ...changes,
  };
}

/** Newest first. */
export async function mailTo(site: TestSite, to: string): Promise<InboxMessage[]> {
  const answer = await site.call('GET', '/api/dev/inbox', { query: { to } });
  return answer.json<{ data: InboxMessage[] }>().data;
}

async function findInLatest(site: TestSite, to: string, pattern: RegExp): Promise<string> {
  const found = pattern.exec((await mailTo(site, to))[0]?.text ?? '')?.[0];
  if (!found) throw new Error(`The latest mail to ${to} does not match ${pattern}.`);
  return found;
}

export const mailedToken = (site: TestSite, to: string): Promise<string> =>
  findInLatest(site, to, /\b[0-9a-f]{64}\b/);

export const mailedCode = (site: TestSite, to: string): Promise<string> =>
  findInLatest(site, to, /^\d{6}$/m);

export interface TestFactor {
  backupCodes: string[];
  secret: string | undefined;
  /** What the user would read now, in the mail or in the app. */
  code(): Promise<string>;
}

export async function enableTwoFactor(
  site: TestSite,
  user: TestUser,
  provider: TwoFactorProvider = 'EMAIL',
): Promise<TestFactor> {
  const setup = await site.call('POST', '/auth/2fa/setup', { as: user, body: { provider } });
  const { reqId, authenticator } = setup.json();
  const secret = authenticator?.secret as string | undefined;
  const code = async (): Promise<string> =>
    secret
      ? new TOTP({ secret }).generate({ timestamp: site.platform.now().getTime() })
      : mailedCode(site, user.email);
  const body = { provider, reqId, OTP: await code() };
  const { backupCodes } = (await site.call('POST', '/auth/2fa/', { as: user, body })).json();
  return { backupCodes, secret, code };
}
