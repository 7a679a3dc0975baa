import type { User } from '@houselights/contracts/accounts';
import type { SessionStarted, TwoFactorDetails } from '@houselights/contracts/signIn';
import { refusal } from './fakeServer';
import { testUser } from './testUser';

/** What a call that starts a session answers. */
export function sessionStarted(
  fields: Partial<User> = {},
  more: Partial<SessionStarted> = {},
): SessionStarted {
  const { id, ...user } = testUser(fields);
  return {
    data: { ...user, _id: id, accessToken: 'token-1', refreshToken: 'refresh-1' },
    remember: true,
    ...more,
  };
}

/** The refusal of a call that needs a code, or that was given a wrong or expired one. */
export function codeRefusal(details: Partial<TwoFactorDetails> = { reqId: 'req-1' }): unknown {
  return refusal(401, 401001, 'Enter your confirmation code.', {
    twoFADetails: { provider: 'EMAIL', ...details },
  });
}

/** Answers a call with `body` once it carries the code 123456, and asks for a code until then. */
export const behindCode =
  (body: unknown) =>
  (call: { body: unknown }): unknown =>
    (call.body as { OTP?: string }).OTP === '123456' ? body : codeRefusal();
