import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { randomUUID } from 'node:crypto';
import { object, string } from 'yup';
import { idField, refuse, Refused, route, type Route } from '../../platform/http';
import { CROWD, type Limit, type Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { findUser } from '../users';
import type { Codes } from './codes';

const CANDIDATE_REQUESTS: Limit = { what: 'code requests', max: 5, windowS: 15 * 60 };

/** Calls for someone who is not signed in yet. None tells whether an account exists. */
export function guestRoutes(
  { db }: Pick<Platform, 'db'>,
  { limits, codes: { requests } }: { limits: Limits; codes: Codes },
): Route[] {
  async function spendCandidate(userId: string, ip: string): Promise<void> {
    await limits.spendAddress('code requests', ip, CROWD);
    await limits.spend(CANDIDATE_REQUESTS, userId);
  }

  return [
    route({
      method: 'POST',
      url: '/auth/2fa/candidate',
      access: 'public',
      summary: 'Ask for a code with which to log in or reset a password',
      answer: answers.codeCandidate,
      note: 'The same whether or not the user exists and has a second factor.',
      body: object({
        userId: idField(),
        subject: string()
          .oneOf(['SIGN_IN', 'RESET_PASSWORD'] as const)
          .default('SIGN_IN'),
      }),
      async handler({ body, request }) {
        await spendCandidate(body.userId, request.ip);
        const provider = (await findUser(db, body.userId))?.twoFactorProvider;
        const opened = provider && (await requests.open({ ...body, provider, proven: false }));
        return { reqId: opened?.id ?? randomUUID() };
      },
    }),
    route({
      method: 'PATCH',
      url: '/auth/2fa/candidate/:reqId',
      access: 'public',
      summary: 'Replace such a request and its code',
      answer: answers.codeResent,
      note: 'The same whether or not the request exists.',
      params: object({ reqId: idField() }),
      body: object({ userId: idField() }),
      async handler({ params, body, request }) {
        await spendCandidate(body.userId, request.ip);
        const found = await requests.find(params.reqId);
        const replaced = found?.userId === body.userId ? await requests.replace(found) : undefined;
        return { newReqId: replaced?.id ?? randomUUID() };
      },
    }),
    route({
      method: 'POST',
      url: '/api/auth/2fa/resend',
      access: 'public',
      summary: 'Send a new code for a request that a refused call opened',
      answer: answers.codeResent,
      note: 'A refusal has `errorMessage`.',
      body: object({ reqId: string().required(), emailOrName: string(), fbId: string() }),
      async handler({ body, request }) {
        try {
          await limits.spendAddress('code requests', request.ip, CROWD);
          const found = await requests.find(body.reqId);
          if (!found?.proven)
            throw refuse.conflict(t('This confirmation has ended. Please start again.'));
          return { newReqId: (await requests.replace(found)).id };
        } catch (error) {
          if (error instanceof Refused) error.extras.body = { errorMessage: error.message };
          throw error;
        }
      },
    }),
  ];
}
