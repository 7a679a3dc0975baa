import type { AnswerData } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import type { ArtistValues } from '@houselights/contracts/schemas/hosting';
import type { ApplicationStanding, Earnings } from '@houselights/contracts/studio';
import { useEffect } from 'react';
import { useData, useFigures, type Figures } from '../backstage';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useSession } from '../../accounts/session';
import { useSend } from '../../runtime/store';
import { APPLICATION, applicationSubmitted, approvalSeen, artistFeature } from './artistSagas';

export function useApplication(): FormBinding<ArtistValues> & {
  standing: Loadable<ApplicationStanding | 'guest'>;
  onRetry(): void;
} {
  const { status, user } = useSession();
  const { value, onRetry } = useData<AnswerData<'applicationStanding'>>(
    status === 'signedIn' ? APPLICATION : null,
  );
  const send = useSend(artistFeature);
  const approvedMeanwhile =
    value.status === 'ready' && value.data === 'artist' && !user?.linkedArtistId;
  useEffect(() => {
    if (approvedMeanwhile) send(approvalSeen());
  }, [send, approvedMeanwhile]);
  const form = useForm(artistFeature, applicationSubmitted.type, applicationSubmitted);
  return {
    ...form,
    onRetry,
    standing: status === 'guest' ? { status: 'ready', data: 'guest' } : value,
  };
}

export const useEarnings = (): Figures<Earnings> =>
  useFigures<AnswerData<'earnings'>>('/api/studio/earnings');
