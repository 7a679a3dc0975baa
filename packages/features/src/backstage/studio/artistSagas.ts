import type { ArtistValues } from '@houselights/contracts/schemas/hosting';
import { createAction } from '@reduxjs/toolkit';
import { takeLeading } from 'typed-redux-saga';
import { refreshUser } from '../../accounts/session';
import { request } from '../../runtime/store';
import { announce, defineChanges, takeForm } from '../changes';

export const APPLICATION = '/api/application';

export const applicationSubmitted = createAction<ArtistValues>('artist/applicationSubmitted');
/** An approval that came while the app was open gives the user a star page. */
export const approvalSeen = createAction('artist/approvalSeen');

function* apply(data: ArtistValues): Generator {
  yield* request({ method: 'POST', url: APPLICATION, data });
  yield* announce();
}

export const artistFeature = defineChanges('artist', function* () {
  yield* takeForm(applicationSubmitted, apply);
  yield* takeLeading(approvalSeen, refreshUser);
});
