import type { InboxMessage } from '@houselights/contracts/accounts';
import type { Answer } from '@houselights/contracts/answers';
import type { Submission } from '@houselights/contracts/api';
import type {
  EmailValues,
  LoginValues,
  ResetPasswordValues,
  SignUpValues,
} from '@houselights/contracts/schemas/accounts';
import { useEffect } from 'react';
import { useForm, useSubmission, type FormBinding } from '../../runtime/forms';
import type { HttpClient } from '../../runtime/http';
import { useResource } from '../../runtime/resources';
import { useFeature, useSend } from '../../runtime/store';
import { signInFeature } from './sagas';
import * as actions from './slice';

export const useLogin = (): FormBinding<LoginValues> =>
  useForm(signInFeature, 'login', actions.loginSubmitted);

export const useSignUp = (): FormBinding<SignUpValues> =>
  useForm(signInFeature, 'signUp', actions.signUpSubmitted);

export const useForgotPassword = (): FormBinding<EmailValues> =>
  useForm(signInFeature, 'forgot', ({ email }) => actions.forgotSubmitted(email));

export function useResetPassword(
  token: string,
): FormBinding<ResetPasswordValues> & { expired?: boolean } {
  const { loadable } = useResource<Answer<'twoFactorCheck'>>(
    token ? `/auth/2fa/check?token=${encodeURIComponent(token)}` : null,
  );
  const form = useForm(signInFeature, 'reset', ({ password }: ResetPasswordValues) =>
    actions.resetSubmitted({ token, password }),
  );
  return { ...form, expired: loadable.status === 'ready' && loadable.data._id === null };
}

/** Submitting null skips the step. */
export const useInterests = (): FormBinding<string[] | null> =>
  useForm(signInFeature, 'interests', actions.interestsChosen);

/** `email` is where the last link went, if this tab sent it. */
export function useResendConfirmation(): FormBinding<EmailValues> & {
  email: string | null;
  correction?: FormBinding<EmailValues>;
} {
  const [{ mailedTo, signUp }] = useFeature(signInFeature);
  const form = useForm(signInFeature, 'resendConfirmation', ({ email }: EmailValues) =>
    actions.confirmationAsked(email),
  );
  const correction = useForm(signInFeature, 'correctEmail', ({ email }: EmailValues) =>
    actions.emailCorrected(email),
  );
  return { ...form, email: mailedTo, ...(signUp && { correction }) };
}

/** Spends a mailed link's token as soon as its page is shown. */
export function useConfirmation(token: string): Submission {
  const send = useSend(signInFeature);
  useEffect(() => send(actions.confirmationOpened(token)), [send, token]);
  return useSubmission('confirmation');
}

/** The demo's mail. Outside the demo the call is a 404, and so is the page. */
export async function loadInbox(
  http: HttpClient,
  { query }: { query: URLSearchParams },
): Promise<{ messages: InboxMessage[]; to: string | null }> {
  const to = query.get('to');
  const { data } = await http.request<Answer<'inbox'>>({
    url: '/api/dev/inbox',
    params: { to },
    asGuest: true,
  });
  return { messages: data, to };
}
