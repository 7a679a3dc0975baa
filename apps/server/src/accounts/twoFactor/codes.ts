import type { TwoFactorProvider } from '@houselights/contracts/accounts';
import { ErrorCode } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { CODE_ERROR_MESSAGES, CodeError } from '@houselights/contracts/signIn';
import type { CodeProof, OtpSubject, TwoFactorDetails } from '@houselights/contracts/signIn';
import { eq } from 'drizzle-orm';
import { string } from 'yup';
import { refuse, type Refused } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Mailer } from '../mail';
import type { Platform } from '../../platform/platform';
import { existing, userFields } from '../users';
import { spendCode } from './factors';
import { bindingOf, purposeInWords, type Purpose } from './purpose';
import { createCodeRequests, type CodeRequests } from './requests';
import { codeRequests, type CodeRequest } from './tables';

const optionalText = string()
  .max(100)
  .transform((value: unknown) => value || undefined);

/** Spread into the body schema of a call that may demand a code. */
export const codeProofFields = { OTP: optionalText, reqId: optionalText };

export interface CodeDemand {
  userId: string;
  subject: OtpSubject;
  /** A sentence that the mail and the dialog show. The code works only for a demand with the very same one. */
  purpose?: Purpose;
  /** Mails a code even to a user who has no second factor. */
  always?: boolean;
}

/** Each commits on its own, so call them before the transaction that does the work. */
export interface Codes {
  /** Returns once `proof` holds the right code, or none is needed. Else a 401 with `twoFADetails`. */
  demand(demand: CodeDemand, proof: CodeProof): Promise<void>;
  /** Spends the request that `proof` answers, and gives it. */
  check(demand: CodeDemand, provider: TwoFactorProvider, proof: CodeProof): Promise<CodeRequest>;
  requests: CodeRequests;
}

const CODE_ATTEMPTS: Limit = { what: 'wrong codes', max: 8, windowS: 15 * 60 };

function codeRefusal(twoFADetails: TwoFactorDetails): Refused {
  const { purpose: _inDetailsOnly, ...stated } = twoFADetails;
  const { errorCode } = stated;
  const message = errorCode ? CODE_ERROR_MESSAGES[errorCode] : t('Enter your confirmation code.');
  // The social login and the set-up call state these at the top of their answers.
  const flat = { ...stated, errorCode: errorCode ?? ErrorCode.credentialsNeeded, message };
  return refuse.because('codeNeeded', message, {
    body: { ...flat, twoFADetails },
  });
}

const readProvider = userFields('twoFactorProvider');

export function createCodes(
  platform: Pick<Platform, 'db' | 'key' | 'now'>,
  services: { mailer: Mailer; limits: Limits },
): Codes {
  const { db, now } = platform;
  const { limits } = services;
  const requests = createCodeRequests(platform, services);

  const check: Codes['check'] = async ({ userId, subject, purpose }, provider, proof) => {
    const expired = codeRefusal({ provider, errorCode: CodeError.expired });
    const request = await requests.find(proof.reqId);
    const isBound =
      request?.userId === userId &&
      request.subject === subject &&
      request.purpose === bindingOf(purpose) &&
      request.provider === provider;
    if (!isBound || request.expiresAt <= now()) throw expired;
    await limits.spend(CODE_ATTEMPTS, userId);
    const outcome = await db.transaction(async (tx) => {
      // Deleting it first leaves one guess to each request, however many arrive at once.
      const taken = await tx
        .delete(codeRequests)
        .where(eq(codeRequests.id, request.id))
        .returning();
      if (taken.length === 0) return 'gone';
      return (await spendCode(tx, platform, request, normalizeCode(proof.OTP ?? '')))
        ? 'right'
        : 'wrong';
    });
    if (outcome === 'gone') throw expired;
    if (outcome === 'wrong') {
      const { id } = await requests.open({ ...request, proven: true });
      throw codeRefusal({ provider, errorCode: CodeError.invalid, reqId: id, newReqId: id });
    }
    await limits.forgive(CODE_ATTEMPTS, userId);
    return request;
  };

  return {
    check,
    requests,
    async demand(demand, proof) {
      const { twoFactorProvider } = existing(await readProvider(db, demand.userId));
      const provider = twoFactorProvider ?? (demand.always ? 'EMAIL' : null);
      if (!provider) return;
      if (proof.OTP) return void (await check(demand, provider, proof));
      const { purpose } = demand;
      const { id: reqId } = await requests.open({
        ...demand,
        provider,
        purpose: bindingOf(purpose),
        purposePhrase: purpose ?? null,
      });
      throw codeRefusal({ provider, reqId, purpose: purpose && purposeInWords(purpose) });
    },
  };
}
