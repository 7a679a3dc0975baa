import type { TwoFactorProvider } from '@houselights/contracts/accounts';
import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { KeyRound, Mail, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../forms/Form/Loaded';
import { Outcome } from '../../forms/Form/Outcome';
import { TwoFactorForm, type CodeEntry } from '../../modals/TwoFactorModal/TwoFactorForm';
import { Badge, Button, Heading, Stack, Text } from '../../primitives';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';
import { QrCode } from '../../wallet/QrCode/QrCode';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';
import { BackupCodes } from './BackupCodes';

const methods = () =>
  [
    {
      provider: 'AUTHENTICATOR',
      icon: <Smartphone />,
      title: t('Authenticator app'),
      detail: t('Codes from an app on your phone, even offline.'),
      setUp: t('Set up authenticator app'),
      changeTo: t('Change to authenticator app'),
    },
    {
      provider: 'EMAIL',
      icon: <Mail />,
      title: t('Email'),
      detail: t('A code sent to your address each time.'),
      setUp: t('Set up email'),
      changeTo: t('Change to email'),
    },
  ] as const;

export type TwoFactorStep =
  | { name: 'overview' }
  /** Asks for a code from `provider`. An app being set up comes with its secret and `otpauth:` address. */
  | {
      name: 'code';
      provider: TwoFactorProvider;
      authenticator?: { secret: string; uri: string } | null;
    }
  | { name: 'backupCodes'; codes: string[] };

export interface TwoFactorSectionProps extends Omit<CodeEntry, 'provider'> {
  /** The method in use, or null while it is off. */
  active: Loadable<TwoFactorProvider | null>;
  /** Fetches it again. */
  onRetry: () => void;
  /** Where setting up stands. The method in use is proved in the two-factor modal. */
  step: TwoFactorStep;
  /** Starts setting up, or changing to, a method. */
  onSetUp: (provider: TwoFactorProvider) => void;
  /** Starts turning it off. */
  onDisable: () => void;
  /** How many backup codes are unused. Null while it is off. */
  backupCodesLeft: number | null;
  /** Starts replacing the backup codes. */
  onNewBackupCodes: () => void;
  /** Returns to the overview. */
  onDone: () => void;
}

/** Setting up, changing and turning off the second factor, on `/user/2fa`. */
export function TwoFactorSection({
  active,
  onRetry,
  step,
  onSetUp,
  onDisable,
  backupCodesLeft,
  onNewBackupCodes,
  onDone,
  ...entry
}: TwoFactorSectionProps): ReactNode {
  const busy = entry.submission.status === 'busy';
  return (
    <AccountSection
      title={t('Two-factor authentication')}
      lead={t('A code as well as your password, to log in, reset it or pay.')}
    >
      {step.name === 'overview' && (
        <Loaded value={active} skeleton={[48, 48]} onRetry={onRetry}>
          {(current) => (
            <>
              {methods().map(({ provider, setUp, changeTo, ...row }) => (
                <SettingRow key={provider} {...row}>
                  {provider === current ? (
                    <>
                      <Badge tone="success">{t('On', { context: 'switched on' })}</Badge>
                      <Button
                        variant="secondary"
                        size="small"
                        busy={busy}
                        onClick={() => onDisable()}
                      >
                        {t('Turn off')}
                      </Button>
                    </>
                  ) : (
                    <Button
                      variant={current ? 'secondary' : 'primary'}
                      size="small"
                      busy={busy}
                      onClick={() => onSetUp(provider)}
                    >
                      {current ? changeTo : setUp}
                    </Button>
                  )}
                </SettingRow>
              ))}
              {backupCodesLeft !== null && (
                <SettingRow
                  icon={<KeyRound />}
                  title={t('Backup codes')}
                  detail={t(
                    '{count, plural, one {# left.} other {# left.}} Each works once, in place of a code.',
                    { count: backupCodesLeft },
                  )}
                >
                  <Button
                    variant="secondary"
                    size="small"
                    busy={busy}
                    onClick={() => onNewBackupCodes()}
                  >
                    {t('Get new codes')}
                  </Button>
                </SettingRow>
              )}
              <Outcome of={entry.submission} />
            </>
          )}
        </Loaded>
      )}
      {step.name === 'code' && (
        <>
          {step.authenticator ? (
            <Stack direction="row" gap={6} wrap>
              <QrCode
                value={step.authenticator.uri}
                label={t('QR code for your authenticator app')}
              />
              <Stack gap={2} align="flex-start" style={{ flex: '1 1 220px' }}>
                <Heading level={3}>{t('Scan this with your app')}</Heading>
                <Text variant="small" tone="muted">
                  {t('Or type in this key. Then enter the code that the app shows.')}
                </Text>
                <Text strong numeric dir="ltr">
                  {step.authenticator.secret.replace(/(.{4})(?=.)/g, '$1 ')}
                </Text>
                <CopyButton
                  text={step.authenticator.secret}
                  what={t('key', { context: 'what is copied' })}
                />
              </Stack>
            </Stack>
          ) : (
            <Heading level={3}>
              {step.provider === 'EMAIL'
                ? t('Enter the code that we emailed you')
                : t('Enter the code from your app')}
            </Heading>
          )}
          <TwoFactorForm {...entry} provider={step.provider} autoFocus={!step.authenticator} />
          <Button variant="ghost" onClick={() => onDone()}>
            {t('Cancel')}
          </Button>
        </>
      )}
      {step.name === 'backupCodes' && <BackupCodes codes={step.codes} onDone={onDone} />}
    </AccountSection>
  );
}
