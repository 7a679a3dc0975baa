/** The site's own window, in which the viewer of a frame pays or logs in, and lets that frame play. */
import type { Submission } from '@houselights/contracts/api';
import type { Program, Video } from '@houselights/contracts/catalogue';
import { createAction } from '@reduxjs/toolkit';
import { takeLeading } from 'typed-redux-saga';
import { useSession } from '../../accounts/session';
import { formsFeature, submitForm, useSubmission } from '../../runtime/forms';
import { useOpenModal } from '../../runtime/modals';
import { request, service, useSend, type AnyFeature } from '../../runtime/store';
import { useViewer } from '../viewer';
import { browserWindows } from './windows';

const handedBack = createAction<{ id: string; key: string }>('embedUnlock/handedBack');

const unlockFeature: AnyFeature = {
  slice: { name: 'embedUnlock', reducer: () => null },
  needs: [formsFeature],
  services: browserWindows,
  *saga(): Generator {
    yield* takeLeading(handedBack, function* ({ payload: { id, key } }) {
      const approve = (): Generator =>
        request({ method: 'POST', url: `/api/embeds/${id}/passes`, data: { key } });
      if (yield* submitForm(handedBack.type, approve)) (yield* service('windows'))?.close();
    });
  },
};

interface Unlocking {
  standing: 'unknown' | 'signedOut' | 'notEntitled' | 'entitled';
  submission: Submission;
  onHandBack?(): void;
  onLogIn(): void;
}

/** `key` is the frame's, from this page's address. */
export function useUnlock(item: Video | Program, key: string | null): Unlocking {
  const send = useSend(unlockFeature);
  const openModal = useOpenModal();
  const { status, user } = useSession();
  const { _id: id } = item;
  const entitled = useViewer([item]).viewerStates[id]?.entitled;
  // A guest may have an account too. The picker must stay up while they become one, halfway through paying.
  const outside = user && !user.guest ? 'notEntitled' : 'signedOut';
  return {
    standing: status === 'unknown' ? 'unknown' : entitled ? 'entitled' : outside,
    submission: useSubmission(handedBack.type),
    onHandBack: key ? () => send(handedBack({ id, key })) : undefined,
    onLogIn: () => openModal({ kind: 'needAuth' }),
  };
}
