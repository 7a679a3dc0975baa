import type { Submission } from '@houselights/contracts/api';
import type { SocialInfoValues } from '@houselights/contracts/schemas/accounts';
import { useEffect } from 'react';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useUser } from '../session';
import { useFeature, useSend } from '../../runtime/store';
import { facebookChosen, facebookOffered, infoSubmitted, linkChosen, socialFeature } from './sagas';

function useOffer(isShown: boolean): void {
  const send = useSend(socialFeature);
  useEffect(() => {
    if (isShown) send(facebookOffered());
  }, [send, isShown]);
}

/** Pass false where the button is not shown, so that nothing is fetched from Facebook. */
export function useFacebookLogin(isShown = true): { connection: Submission; onFacebook(): void } {
  useOffer(isShown);
  const [{ connection }, send] = useFeature(socialFeature);
  return { connection, onFacebook: () => send(facebookChosen()) };
}

/** The details that a first social login still lacks. */
export function useSocialInfo(
  token: string,
): FormBinding<SocialInfoValues> & { known: Partial<SocialInfoValues> } {
  const [{ knownEmail }] = useFeature(socialFeature);
  const form = useForm(socialFeature, 'socialInfo', (values: SocialInfoValues) =>
    infoSubmitted({ ...values, token }),
  );
  return { ...form, known: knownEmail ? { email: knownEmail } : {} };
}

/** Submitting true connects Facebook to the account; false disconnects it. */
export function useFacebookLink(): FormBinding<boolean> {
  useOffer(useUser()?.provider === false);
  return useForm(socialFeature, 'socialLink', linkChosen);
}
