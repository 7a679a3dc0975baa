import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type {
  Artist,
  ArtistTerms,
  Billing,
  Invitation,
  LineUp,
  LineUpPlace,
  Pool,
} from '@houselights/contracts/lineUps';
import {
  typedPlaces,
  type ArtistInvitationValues,
  type LineUpValues,
  type PercentValues,
} from '@houselights/contracts/schemas/lineUps';
import type { Paged } from '@houselights/contracts/studio';
import { useUser } from '../../accounts/session';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useChoices, useData, usePaged, type Choices, type Data } from '../backstage';
import { inFormTerms, useEditForm, useWorking, type Edit } from '../changes';
import { useStarCatchUp } from '../studio';
import { ARTISTS, events, INVITATION, LINE_UPS, lineUpsFeature as feature, POOL } from './sagas';

/** The line-up of an item or an offer, for whoever manages it. */
export function useLineUp(
  id: string,
): Data<LineUp> & { save: FormBinding<LineUpValues>; stars: Choices } {
  const save = useEditForm(feature, events.lineUpSubmitted.type, (edit: Edit<LineUpValues>) =>
    events.lineUpSubmitted({ ...edit, id }),
  );
  const submission = inFormTerms(save.submission, {}, ({ places = [], shared }) => ({
    places: typedPlaces(places as LineUpPlace[]),
    shared,
  }));
  return {
    ...useData<AnswerData<'lineUp'>>(`${LINE_UPS}/${id}`),
    save: { ...save, submission },
    stars: useChoices('/api/studio/stars'),
  };
}

export const useBillings = (): { records: Paged<Billing>; terms: Data<ArtistTerms> } => ({
  records: usePaged<AnswerRow<'billingPage'>>(LINE_UPS),
  terms: useData<AnswerData<'artistTerms'>>('/api/studio/terms'),
});

export function useInvitation(): Data<Invitation> & {
  email: string;
  accept: FormBinding<{ rights: boolean }>;
} {
  const invitation = useData<AnswerData<'artistInvitation'>>(INVITATION);
  const { value } = invitation;
  useStarCatchUp(value.status === 'ready' && value.data.state === 'artist');
  return {
    ...invitation,
    email: useUser()?.email ?? '',
    accept: useForm(feature, events.invitationAccepted.type, events.invitationAccepted),
  };
}

interface Artists {
  records: Paged<Artist>;
  working: string[];
  mayInvite: boolean;
  invite: FormBinding<ArtistInvitationValues>;
  percent: FormBinding<PercentValues & { id: string }>;
  onResend(id: string): void;
  onRevoke(id: string): void;
}

export function useArtists(): Artists {
  const [working, send] = useWorking(feature);
  return {
    records: usePaged<AnswerRow<'artistPage'>>(ARTISTS),
    working,
    mayInvite: useUser()?.role === 'admin',
    invite: useForm(feature, events.invitationSubmitted.type, events.invitationSubmitted),
    percent: useEditForm(feature, events.percentSubmitted.type, events.percentSubmitted),
    onResend: (id) => send(events.resendAsked(id)),
    onRevoke: (id) => send(events.revokeAsked(id)),
  };
}

export function usePlanPool(): Data<Pool> & { save: FormBinding<PercentValues> } {
  const save = useEditForm(feature, events.poolSubmitted.type, events.poolSubmitted);
  const submission = inFormTerms(save.submission, {}, ({ percent }) => ({
    percent: String(percent),
  }));
  return { ...useData<AnswerData<'pool'>>(POOL), save: { ...save, submission } };
}
