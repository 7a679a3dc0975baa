import type { AnswerData } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import type { ArtistValues } from '@houselights/contracts/schemas/hosting';
import type { ApplicationStanding, Earnings } from '@houselights/contracts/studio';
import { useEffect } from 'react';
import { useData, useFigures, type Figures } from '../backstage';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useSession, useUser } from '../../accounts/session';
import { useSend } from '../../runtime/store';
import { APPLICATION, applicationSubmitted, approvalSeen, artistFeature } from './artistSagas';

/** Reads the user again when the server knows them as an artist, and the app does not yet. */
export function useStarCatchUp(isArtist: boolean): void {
  const send = useSend(artistFeature);
  const behind = !useUser()?.linkedArtistId && isArtist;
  useEffect(() => {
    if (behind) send(approvalSeen());
  }, [send, behind]);
}

export function useApplication(): FormBinding<ArtistValues> & {
  standing: Loadable<ApplicationStanding | 'guest'>;
  onRetry(): void;
} {
  const { status } = useSession();
  const { value, onRetry } = useData<AnswerData<'applicationStanding'>>(
    status === 'signedIn' ? APPLICATION : null,
  );
  useStarCatchUp(value.status === 'ready' && value.data === 'artist');
  const form = useForm(artistFeature, applicationSubmitted.type, applicationSubmitted);
  return {
    ...form,
    onRetry,
    standing: status === 'guest' ? { status: 'ready', data: 'guest' } : value,
  };
}

export const useEarnings = (): Figures<Earnings> =>
  useFigures<AnswerData<'earnings'>>('/api/studio/earnings');
