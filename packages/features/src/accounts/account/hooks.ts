import type { Device, Remainder, TwoFactorProvider } from '@houselights/contracts/accounts';
import type { AnswerData } from '@houselights/contracts/answers';
import type { Loadable, Submission } from '@houselights/contracts/api';
import type { PasswordChangeValues, ProfileValues } from '@houselights/contracts/schemas/accounts';
import type { BillingValues } from '@houselights/contracts/schemas/billing';
import { useEffect, useState } from 'react';
import { useForm, useSubmission, type FormBinding } from '../../runtime/forms';
import { useData, useResource } from '../../runtime/resources';
import { useUser } from '../session';
import { useFeature, useSend } from '../../runtime/store';
import { useCodeEntry, type CodeEntry } from '../twoFactor';
import { accountFeature } from './sagas';
import * as actions from './slice';

interface Retries {
  onRetry(): void;
}

function usePart<Whole, Part>(
  address: string,
  pick: (whole: Whole) => Part,
): [Loadable<Part>, () => void] {
  const { loadable, reload } = useResource<{ data: Whole }>(address);
  return [
    loadable.status === 'ready' ? { status: 'ready', data: pick(loadable.data.data) } : loadable,
    reload,
  ];
}

const useDetail = <Part>(pick: (details: AnswerData<'account'>) => Part) =>
  usePart(actions.DETAILS_URL, pick);

interface Profile extends FormBinding<ProfileValues>, Retries {
  profile: Loadable<Omit<ProfileValues, 'gender'> & { gender: ProfileValues['gender'] | '' }>;
  avatarUpload: Submission;
  onAvatarChosen(file: Blob): void;
  onAvatarRemoved?(): void;
  emailChange?: {
    pending: { from: string; to: string } | null;
    submission: Submission;
    onResend(): void;
    onCancel(): void;
  };
}

function changedFields(values: ProfileValues, saved: object): Partial<ProfileValues> {
  const before = new Map(Object.entries(saved));
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== before.get(name)),
  );
}

export function useProfile(): Profile {
  const send = useSend(accountFeature);
  const [details, onRetry] = useDetail(({ profile: saved, pendingEmail: to }) => ({
    pending: to === null ? null : { from: saved.email, to },
    values: {
      ...saved,
      email: to ?? saved.email,
      gender: saved.gender ?? ('undisclosed' as const),
      birthDate: saved.birthDate ?? '',
    },
  }));
  const { pending = null, values: saved = {} } = details.status === 'ready' ? details.data : {};
  const avatar = useForm(accountFeature, 'avatar', actions.avatarChosen);
  const form = useForm(accountFeature, 'profile', (values: ProfileValues) =>
    actions.profileSubmitted(changedFields(values, saved)),
  );
  return {
    ...form,
    profile: details.status === 'ready' ? { status: 'ready', data: details.data.values } : details,
    onRetry,
    avatarUpload: avatar.submission,
    onAvatarChosen: avatar.onSubmit,
    onAvatarRemoved: () => send(actions.avatarRemoved()),
    emailChange: {
      pending,
      submission: useSubmission('emailChange'),
      onResend: () => pending && send(actions.emailLinkAsked(pending.to)),
      onCancel: () => send(actions.emailChangeCancelled()),
    },
  };
}

/** Spends the token of the link that was mailed to a new address. */
export function useEmailLink(token: string | null): void {
  const send = useSend(accountFeature);
  useEffect(() => {
    if (token) send(actions.emailLinkOpened(token));
  }, [send, token]);
}

export function usePasswordChange(): FormBinding<PasswordChangeValues> & { hasPassword: boolean } {
  const [known] = useDetail(({ hasPassword }) => hasPassword);
  const form = useForm(accountFeature, 'password', actions.passwordSubmitted);
  return { ...form, hasPassword: known.status !== 'ready' || known.data };
}

export function useAddresses(): FormBinding<BillingValues> &
  Retries & { billing: Loadable<Partial<BillingValues>> } {
  const country = useUser()?.country;
  const [details, onRetry] = useDetail((all) => all);
  const version = details.status === 'ready' ? details.data.addressesVersion : undefined;
  const form = useForm(accountFeature, 'addresses', (values: BillingValues) =>
    actions.addressesSubmitted({ ...values, version }),
  );
  if (details.status !== 'ready') return { ...form, onRetry, billing: details };
  const data = details.data.addresses ?? { billing_country: country, shipping_country: country };
  return { ...form, onRetry, billing: { status: 'ready', data } };
}

export const useAccountCountry = (): FormBinding<string> =>
  useForm(accountFeature, 'country', actions.countryChosen);

interface Devices extends Retries {
  devices: Loadable<Device[]>;
  revokingId: string | null;
  onRevoke(id: string): void;
}

export function useDevices(): Devices {
  const [devices, onRetry] = usePart(actions.DEVICES_URL, (all: AnswerData<'devices'>) => all);
  const [{ revokingId }, send] = useFeature(accountFeature);
  return { devices, onRetry, revokingId, onRevoke: (id) => send(actions.revokeAsked(id)) };
}

interface OwnData {
  exporting: Submission;
  deletion: Submission;
  remainder?: Remainder | undefined;
  obstacle?: string | null;
  planEnds?: string | null;
  onDeleteAsked?(): void;
  onExport(): void;
  onDelete(values: { password: string }): void;
}

export function useOwnData(): OwnData {
  const send = useSend(accountFeature);
  const { value, onRetry } = useData<Remainder>(actions.REMAINDER_URL);
  const remainder = value.status === 'ready' ? value.data : undefined;
  const [isAsked, setAsked] = useState(false);
  const check = useData<AnswerData<'deletionCheck'>>(isAsked ? actions.DELETION_URL : null);
  return {
    remainder,
    obstacle: check.value.status === 'ready' ? check.value.data.obstacle : null,
    planEnds: useUser()?.subscriptionDateEnd,
    onDeleteAsked() {
      onRetry();
      check.onRetry();
      setAsked(true);
    },
    exporting: useSubmission('export'),
    deletion: useSubmission('deletion'),
    onExport: () => send(actions.exportAsked()),
    onDelete: ({ password }) => send(actions.deletionConfirmed({ password, giveUp: remainder })),
  };
}

interface SecondFactor extends CodeEntry, Retries {
  active: Loadable<TwoFactorProvider | null>;
  backupCodesLeft: number | null;
  step: actions.FactorStep;
  onSetUp(provider: TwoFactorProvider): void;
  onDisable(): void;
  onNewBackupCodes(): void;
  onDone(): void;
}

export function useSecondFactor(): SecondFactor {
  const [factor, onRetry] = useDetail(({ twoFactor }) => twoFactor);
  const [{ step }, send] = useFeature(accountFeature);
  const entry = useCodeEntry();
  const whole = useSubmission('factor');
  return {
    ...entry,
    step,
    onRetry,
    submission: step.name === 'code' ? entry.submission : whole,
    active:
      factor.status === 'ready' ? { status: 'ready', data: factor.data?.provider ?? null } : factor,
    backupCodesLeft: factor.status === 'ready' ? (factor.data?.backupCodesLeft ?? null) : null,
    onSetUp: (provider) => send(actions.setUpAsked(provider)),
    onDisable: () => send(actions.disableAsked()),
    onNewBackupCodes: () => send(actions.backupCodesAsked()),
    onDone: () => send(actions.stepsLeft()),
  };
}
