import type { Answer } from '@houselights/contracts/answers';
import { MESSAGE_SHOWN_MS, RESEND_DEBOUNCE_MS } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { CODE_ERROR_MESSAGES, CodeError } from '@houselights/contracts/signIn';
import type { CodeProof, TwoFactorDetails } from '@houselights/contracts/signIn';
import type { Task } from 'redux-saga';
import {
  call,
  cancel,
  delay,
  fork,
  join,
  put,
  race,
  take,
  takeLatest,
  type SagaGenerator,
} from 'typed-redux-saga';
import { CallFailed } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import { request, submit } from '../../runtime/store';
import { codeMoved, codeSubmitted, entryReset, resendAsked, resendMoved } from './slice';

/** Makes a call, with the proof added to its body. */
export type Attempt<T> = (proof: CodeProof) => SagaGenerator<T>;

/** The request that the next code answers. Resending and wrong codes replace it. */
interface OpenRequest {
  reqId: string;
}

/** Refusals of the call itself, which no other code would mend. */
const isAboutTheCall = ({ status, reason }: CallFailed): boolean =>
  [400, 402, 403, 404, 409].includes(status) || (status === 503 && reason !== undefined);

const detailsOf = ({ body }: CallFailed): TwoFactorDetails | undefined =>
  (body as { twoFADetails?: TwoFactorDetails } | undefined)?.twoFADetails;

function messageOf(failure: CallFailed): string {
  const errorCode = detailsOf(failure)?.errorCode;
  if (errorCode) return CODE_ERROR_MESSAGES[errorCode];
  return failure.status >= 500 ? t('Server error') : failure.message;
}

function* renew(open: OpenRequest): Generator {
  const { newReqId } = yield* request<Answer<'codeResent'>>({
    method: 'POST',
    url: '/api/auth/2fa/resend',
    data: { reqId: open.reqId },
    asGuest: true,
  });
  open.reqId = newReqId;
}

function* resendCodes(open: OpenRequest): Generator {
  yield* takeLatest(resendAsked, function* () {
    yield* put(resendMoved({ status: 'busy' }));
    yield* delay(RESEND_DEBOUNCE_MS);
    yield* submit(resendMoved, () => renew(open));
    yield* delay(MESSAGE_SHOWN_MS);
    yield* put(resendMoved({ status: 'idle' }));
  });
}

/**
 * Takes codes until `attempt` accepts one, and gives its answer; null once `shown` has ended.
 * A call that is under way is always awaited, because it may be a payment.
 */
export function* enterCode<T>(
  reqId: string,
  attempt: Attempt<T>,
  shown: Task,
): SagaGenerator<{ answer: T } | null> {
  const open = { reqId };
  const resending = yield* fork(resendCodes, open);
  try {
    for (;;) {
      const { code } = yield* race({ code: take(codeSubmitted), abandoned: join(shown) });
      if (!code) return null;
      yield* put(codeMoved({ status: 'busy' }));
      try {
        return { answer: yield* attempt({ OTP: code.payload, reqId: open.reqId }) };
      } catch (error) {
        if (!(error instanceof CallFailed) || isAboutTheCall(error)) throw error;
        const details = detailsOf(error);
        if (details?.newReqId) open.reqId = details.newReqId;
        if (details?.errorCode === CodeError.expired) yield* call(renew, open);
        yield* put(codeMoved({ status: 'failed', message: messageOf(error) }));
      }
    }
  } finally {
    yield* cancel([resending, shown]);
    yield* put(entryReset());
  }
}

/**
 * Makes a call; if the server wants a code for it, asks for one in the two-factor modal and makes
 * the call again. Throws `CallFailed`, also when the modal is dismissed.
 */
export function* withCode<T>(attempt: Attempt<T>): SagaGenerator<T> {
  try {
    return yield* attempt({});
  } catch (error) {
    const { provider, reqId, purpose } = (error instanceof CallFailed && detailsOf(error)) || {};
    if (!provider || !reqId) throw error;
    const modal = yield* fork(() => openModal({ kind: 'twoFactor', props: { provider, purpose } }));
    const entered = yield* enterCode(reqId, attempt, modal);
    if (entered) return entered.answer;
    throw new CallFailed(401, {
      error: t('This needs your confirmation code. Try again when you have it.'),
    });
  }
}
