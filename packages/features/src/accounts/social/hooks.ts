import type { Submission } from '@houselights/contracts/api';
import type { SocialInfoValues } from '@houselights/contracts/schemas/accounts';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useFeature } from '../../runtime/store';
import { facebookChosen, infoSubmitted, linkChosen, socialFeature } from './sagas';

export function useFacebookLogin(): { connection: Submission; onFacebook(): void } {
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
export const useFacebookLink = (): FormBinding<boolean> =>
  useForm(socialFeature, 'socialLink', linkChosen);
