import { t } from '@houselights/contracts/i18n';
import {
  placesOf,
  type ArtistInvitationValues,
  type LineUpValues,
  type PercentValues,
} from '@houselights/contracts/schemas/lineUps';
import { createAction } from '@reduxjs/toolkit';
import { call } from 'typed-redux-saga';
import { refreshUser } from '../../accounts/session';
import { request } from '../../runtime/store';
import {
  announce,
  defineChanges,
  goOnAfter,
  saveEdit,
  takeForm,
  takePress,
  type Edit,
} from '../changes';

export const LINE_UPS = '/api/studio/line-ups';
export const INVITATION = '/api/studio/invitation';
export const ARTISTS = '/api/admin/artists';
export const POOL = '/api/admin/pool';

type LineUpEdit = Edit<LineUpValues> & { id: string };
type PercentEdit = Edit<PercentValues & { id: string }>;

export const events = {
  lineUpSubmitted: createAction<LineUpEdit>('lineUps/lineUpSubmitted'),
  percentSubmitted: createAction<PercentEdit>('lineUps/percentSubmitted'),
  poolSubmitted: createAction<Edit<PercentValues>>('lineUps/poolSubmitted'),
  invitationSubmitted: createAction<ArtistInvitationValues>('lineUps/invitationSubmitted'),
  resendAsked: createAction<string>('lineUps/resendAsked'),
  revokeAsked: createAction<string>('lineUps/revokeAsked'),
  invitationAccepted: createAction<{ rights: boolean }>('lineUps/invitationAccepted'),
};

/** Saves a form whose call takes numbers where it has typed text. */
function* save<T>(url: string, edit: Edit<T>, termsOf: (values: T) => object): Generator {
  const { values, startedFrom } = edit;
  yield* saveEdit(url, {
    values: termsOf(values),
    startedFrom: startedFrom && termsOf(startedFrom as T),
  });
  yield* announce(t('Saved.'));
}

const percentOf = ({ percent }: PercentValues): object => ({
  percent: percent === '' ? null : Number(percent),
});

const saveLineUp = (edit: LineUpEdit): Generator =>
  save(`${LINE_UPS}/${edit.id}`, edit, (values) => ({ ...values, places: placesOf(values) }));

const savePercent = (edit: PercentEdit): Generator =>
  save(`${ARTISTS}/${edit.values.id}/percent`, edit, percentOf);

const savePool = (edit: Edit<PercentValues>): Generator => save(POOL, edit, percentOf);

function* invite(data: ArtistInvitationValues): Generator {
  yield* request({ method: 'POST', url: `${ARTISTS}/invitations`, data });
  yield* announce(t('The invitation is on its way.'));
}

function* resend(id: string): Generator {
  yield* request({ method: 'POST', url: `${ARTISTS}/${id}/invitation` });
  yield* announce(t('The invitation is on its way.'));
}

function* revoke(id: string): Generator {
  yield* request({ method: 'DELETE', url: `${ARTISTS}/${id}/invitation` });
  yield* announce();
}

function* accept(data: { rights: boolean }): Generator {
  yield* goOnAfter(function* () {
    yield* request({ method: 'POST', url: INVITATION, data });
    yield* call(refreshUser);
    return '/studio';
  }, t('Welcome. This is your studio.'));
}

export const lineUpsFeature = defineChanges('lineUps', function* () {
  yield* takeForm(events.lineUpSubmitted, saveLineUp);
  yield* takeForm(events.percentSubmitted, savePercent);
  yield* takeForm(events.poolSubmitted, savePool);
  yield* takeForm(events.invitationSubmitted, invite);
  yield* takePress(events.resendAsked, resend, (id) => id);
  yield* takePress(events.revokeAsked, revoke, (id) => `revoke:${id}`);
  yield* takeForm(events.invitationAccepted, accept);
});
