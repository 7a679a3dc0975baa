import type { Answer } from '@houselights/contracts/answers';
import type { Loadable, Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { Paged } from '@houselights/contracts/studio';
import {
  MAX_GUEST_FILE_BYTES,
  type GuestList,
  type GuestReading,
  type ListedGuest,
} from '@houselights/contracts/tickets';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useState } from 'react';
import { put, select } from 'typed-redux-saga';
import { useSubmission } from '../../runtime/forms';
import { CallFailed } from '../../runtime/http';
import { pageLeft } from '../../runtime/navigation';
import { defineFeature, request, useFeature } from '../../runtime/store';
import { usePaged } from '../backstage';
import { announce, fileCall, takeForm, takePress, useWorking, workingFeature } from '../changes';

const urlOf = (showId: string): string => `/api/studio/shows/${encodeURIComponent(showId)}/guests`;

const initialState = {
  reading: null as GuestReading | null,
  /** Whether the last reading has been sent, so that what was pasted can go. */
  sent: false,
};

const slice = createSlice({
  name: 'guestList',
  initialState,
  reducers: {
    listRead: (_, { payload }: PayloadAction<GuestReading | null>) => ({
      reading: payload,
      sent: false,
    }),
    guestsInvited: () => ({ reading: null, sent: true }),
  },
  extraReducers: (builder) => builder.addCase(pageLeft, () => initialState),
});

const { listRead, guestsInvited } = slice.actions;
const readAsked = createAction<{ showId: string; list: Blob }>('guestList/readAsked');
const inviteAsked = createAction<string>('guestList/inviteAsked');
const revokeAsked = createAction<{ showId: string; guestId: string }>('guestList/revokeAsked');

function* read({ showId, list }: { showId: string; list: Blob }): Generator {
  yield* put(listRead(null));
  if (list.size > MAX_GUEST_FILE_BYTES)
    throw new CallFailed(413, {
      error: t('This list is too large. Keep only its names and emails, and save it as CSV.'),
    });
  const { data } = yield* request<Answer<'guestReading'>>(
    fileCall('POST', `${urlOf(showId)}/read`, list),
  );
  yield* put(listRead(data));
}

function* invite(showId: string): Generator {
  const guests = (yield* select(guestListFeature.select)).reading?.guests;
  if (!guests) return;
  yield* request({ method: 'POST', url: urlOf(showId), data: { guests } });
  yield* put(guestsInvited());
  // Not the answer's count, which is zero when the first answer was lost.
  yield* announce(
    t('{count, plural, one {# guest is invited.} other {# guests are invited.}}', {
      count: guests.length,
    }),
  );
}

function* revoke({ showId, guestId }: { showId: string; guestId: string }): Generator {
  yield* request({ method: 'DELETE', url: `${urlOf(showId)}/${guestId}` });
  yield* announce(t('The invitation is revoked.'));
}

const guestListFeature = defineFeature({
  slice,
  needs: [workingFeature],
  *saga(): Generator {
    yield* takeForm(readAsked, read);
    yield* takeForm(inviteAsked, invite);
    yield* takePress(revokeAsked, revoke, ({ guestId }) => guestId);
  },
});

interface Guests {
  showId: string;
  summary: Loadable<GuestList>;
  records: Paged<ListedGuest>;
  working: string[];
  onRevoke(guestId: string): void;
  adding: {
    reader: Submission;
    onRead(list: string | Blob): void;
    reading: GuestReading | null;
    sender: Submission;
    onInvite(): void;
    onDismiss(): void;
  };
}

export function useGuestList(showId: string): Guests {
  const [{ reading, sent }, send] = useFeature(guestListFeature);
  const [working] = useWorking(guestListFeature);
  const records = usePaged<ListedGuest>(urlOf(showId));
  const list = records.list as Loadable<GuestList>;
  // Kept while another page or a search is read, so that the form and the search box stay.
  const [known, setKnown] = useState<Loadable<GuestList> | null>(null);
  if (list.status === 'ready' && list !== known) setKnown(list);
  const reader = useSubmission(readAsked.type);
  return {
    showId,
    summary: known ?? list,
    records,
    working,
    onRevoke: (guestId) => send(revokeAsked({ showId, guestId })),
    adding: {
      reader: reader.status === 'succeeded' && !sent ? { status: 'idle' } : reader,
      onRead: (given) => send(readAsked({ showId, list: new Blob([given]) })),
      reading,
      sender: useSubmission(inviteAsked.type),
      onInvite: () => send(inviteAsked(showId)),
      onDismiss: () => send(listRead(null)),
    },
  };
}
