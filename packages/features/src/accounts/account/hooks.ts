import type { Device, Remainder, TwoFactorProvider } from '@houselights/contracts/accounts';
import type { AnswerData } from '@houselights/contracts/answers';
import type { Loadable, Submission } from '@houselights/contracts/api';
import type { PasswordChangeValues, ProfileValues } from '@houselights/contracts/schemas/accounts';
import type { BillingValues } from '@houselights/contracts/schemas/billing';
import { useEffect } from 'react';
import { useForm, useSubmission, type FormBinding } from '../../runtime/forms';
import { useData, useResource } from '../../runtime/resources';
import { useSession } from '../session';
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
}

export function useProfile(): Profile {
  const [profile, onRetry] = useDetail(({ profile: saved }) => ({
    ...saved,
    gender: saved.gender ?? ('' as const),
    birthDate: saved.birthDate ?? '',
  }));
  const avatar = useForm(accountFeature, 'avatar', actions.avatarChosen);
  const form = useForm(accountFeature, 'profile', actions.profileSubmitted);
  return {
    ...form,
    profile,
    onRetry,
    avatarUpload: avatar.submission,
    onAvatarChosen: avatar.onSubmit,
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
  const country = useSession().user?.country;
  const [billing, onRetry] = useDetail(
    ({ addresses }) => addresses ?? { billing_country: country, shipping_country: country },
  );
  return { ...useForm(accountFeature, 'addresses', actions.addressesSubmitted), billing, onRetry };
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
  onDeleteAsked?(): void;
  onExport(): void;
  onDelete(values: { password: string }): void;
}

export function useOwnData(): OwnData {
  const send = useSend(accountFeature);
  const { value, onRetry } = useData<Remainder>(actions.REMAINDER_URL);
  const remainder = value.status === 'ready' ? value.data : undefined;
  return {
    remainder,
    onDeleteAsked: onRetry,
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
