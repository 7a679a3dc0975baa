import { REFUSAL_REASONS, type RefusalDetails, type RefusalReason } from '../api';
import { CodeError, type TwoFactorDetails } from '../signIn';
import {
  anything,
  choice,
  dictionary,
  flag,
  model,
  named,
  optional,
  shape,
  text,
  whole,
  type TypeOf,
} from './kit';
import { provider } from './parts';

const body = shape({
  error: text,
  details: model<RefusalDetails>('RefusalDetails', {
    errorCode: whole,
    reason: optional(choice(...(Object.keys(REFUSAL_REASONS) as RefusalReason[]))),
    canBeRefreshed: optional(flag),
    retryAfterS: optional(whole),
    fields: optional(dictionary(text)),
    current: optional(dictionary(anything)),
  }),
  twoFADetails: optional(
    model<TwoFactorDetails>('TwoFactorDetails', {
      provider,
      reqId: optional(text),
      errorCode: optional(choice(CodeError.expired, CodeError.invalid)),
      newReqId: optional(text),
      purpose: optional(text),
    }),
  ),
  provider: optional(provider),
  reqId: optional(text),
  newReqId: optional(text),
  errorCode: optional(whole),
  message: optional(text),
  errorMessage: optional(text),
  statusCode: optional(whole),
});

/** The body of every 4xx and 5xx answer. Only calls about signing in add to `error` and `details`. */
export const refusal = named<TypeOf<typeof body>>('Refusal', body);
