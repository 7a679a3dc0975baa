import type { AnswerData } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import type { ArtistValues } from '@houselights/contracts/schemas/hosting';
import type { ApplicationStanding, Earnings } from '@houselights/contracts/studio';
import { createSlice } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { takeLeading } from 'typed-redux-saga';
import { useActForm, useData, useFigures, type Figures } from '../backstage';
import type { FormBinding } from '../../runtime/forms';
import { refreshUser, useSession } from '../../accounts/session';
import { defineFeature, useSend } from '../../runtime/store';

const APPLICATION = '/api/application';

const slice = createSlice({
  name: 'artist',
  initialState: null,
  reducers: { approvalSeen: () => null },
});
const { approvalSeen } = slice.actions;

/** An approval that came while the app was open gives the user a star page. */
const artistFeature = defineFeature({
  slice,
  *saga(): Generator {
    yield* takeLeading(approvalSeen, refreshUser);
  },
});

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
  const form = useActForm('application', (data: ArtistValues) => ({
    call: { method: 'POST', url: APPLICATION, data },
  }));
  return {
    ...form,
    onRetry,
    standing: status === 'guest' ? { status: 'ready', data: 'guest' } : value,
  };
}

export const useEarnings = (): Figures<Earnings> =>
  useFigures<AnswerData<'earnings'>>('/api/studio/earnings');
