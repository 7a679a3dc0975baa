import type { Submission } from '@houselights/contracts/api';
import type { FormBinding } from '../../runtime/forms';
import { useFeature } from '../../runtime/store';
import { codeSubmitted, resendAsked, twoFactorFeature } from './slice';

export interface CodeEntry extends FormBinding<string> {
  resend: Submission;
  onResend(): void;
}

/** The code field of whichever flow is waiting for a code. */
export function useCodeEntry(): CodeEntry {
  const [state, send] = useFeature(twoFactorFeature);
  return {
    ...state,
    onSubmit: (code) => send(codeSubmitted(code)),
    onResend: () => send(resendAsked()),
  };
}
