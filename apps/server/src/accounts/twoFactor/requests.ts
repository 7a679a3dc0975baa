import { EMAIL_OTP_TTL_S, OTP_DIGITS } from '@houselights/contracts/constants';
import { mails } from '@houselights/contracts/mails';
import { and, eq, gt } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { Limit, Limits } from '../../platform/limits';
import type { Mailer } from '../mail';
import type { Platform } from '../../platform/platform';
import { randomCode } from '../../platform/secrets';
import { getUser } from '../users';
import { codeDigest } from './factors';
import { purposeInWords } from './purpose';
import { codeRequests, type CodeRequest } from './tables';

export type NewRequest = Pick<CodeRequest, 'userId' | 'subject' | 'provider'> &
  Partial<Pick<CodeRequest, 'purpose' | 'purposePhrase' | 'proven' | 'sealedSecret'>>;

export interface CodeRequests {
  /** Mails the code, if the provider is mail. */
  open(request: NewRequest): Promise<CodeRequest>;
  /** The same request under a new id, with a new code. */
  replace(request: CodeRequest): Promise<CodeRequest>;
  /** Also finds one that expired within the hour, so that its code can be sent again. */
  find(id: string | undefined): Promise<CodeRequest | undefined>;
}

/** Time to find the phone, or to install the app. Each of its codes lasts only its own step. */
const AUTHENTICATOR_REQUEST_TTL_S = 15 * 60;
export const EXPIRED_KEPT_MS = 60 * 60 * 1000;
const MAILED_CODES: Limit = { what: 'mailed codes', max: 20, windowS: 15 * 60 };
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export function createCodeRequests(
  platform: Pick<Platform, 'db' | 'key' | 'now'>,
  { mailer, limits }: { mailer: Mailer; limits: Limits },
): CodeRequests {
  const { db, now } = platform;

  async function open(wanted: NewRequest, replacedId?: string): Promise<CodeRequest> {
    const { userId, subject, provider, purpose = '', proven = true, sealedSecret = null } = wanted;
    const { purposePhrase = null } = wanted;
    const id = randomUUID();
    const code = provider === 'EMAIL' ? randomCode(OTP_DIGITS, '0123456789') : null;
    // Counted apart, so that a stranger cannot use up the codes that the owner needs.
    if (code) await limits.spend(MAILED_CODES, `${userId} ${proven}`);
    const ttlS = code ? EMAIL_OTP_TTL_S : AUTHENTICATOR_REQUEST_TTL_S;
    const request: CodeRequest = {
      id,
      userId,
      subject,
      provider,
      purpose,
      purposePhrase,
      proven,
      sealedSecret,
      codeDigest: code && codeDigest(platform, id, code),
      expiresAt: new Date(now().getTime() + ttlS * 1000),
    };
    await db.transaction(async (tx) => {
      if (replacedId) await tx.delete(codeRequests).where(eq(codeRequests.id, replacedId));
      await tx.insert(codeRequests).values(request);
      if (!code) return;
      await mailer.send(tx, await getUser(tx, userId), () =>
        mails.confirmationCode({
          code,
          askedFor: subject,
          purpose: purposePhrase ? purposeInWords(purposePhrase) : purpose,
        }),
      );
    });
    return request;
  }

  return {
    open: (request) => open(request),
    replace: (request) => open(request, request.id),
    async find(id) {
      if (!id || !UUID.test(id)) return undefined;
      const recent = gt(codeRequests.expiresAt, new Date(now().getTime() - EXPIRED_KEPT_MS));
      return (
        await db
          .select()
          .from(codeRequests)
          .where(and(eq(codeRequests.id, id), recent))
      )[0];
    },
  };
}
