import { t } from '@houselights/contracts/i18n';
import {
  passwordChangeSchema,
  type PasswordChangeValues,
} from '@houselights/contracts/schemas/accounts';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { withSuccess } from '../../forms/Form/withSuccess';
import { PasswordField } from '../../forms/PasswordField/PasswordField';
import { Button } from '../../primitives';
import { useSite } from '../../theme';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';
import { NewPasswordFields } from '../AuthFrame/NewPasswordFields';

export interface PasswordSectionProps extends Submits<PasswordChangeValues> {
  /** False for an account that signs in only by mail or through Facebook. */
  hasPassword?: boolean;
}

/** The password change, on `/user/user-info`. */
export function PasswordSection({
  hasPassword = true,
  submission,
  onSubmit,
}: PasswordSectionProps): ReactNode {
  const { fieldMinimums } = useSite();
  if (!hasPassword) {
    return (
      <AccountSection
        title={t('Password')}
        lead={t('Without one, you log in with a link by email.')}
      >
        <SettingRow title={t('No password yet')} detail={t('We email you a link to choose one.')}>
          <Button variant="secondary" size="small" href="/forgot-password">
            {t('Set a password')}
          </Button>
        </SettingRow>
      </AccountSection>
    );
  }
  return (
    <AccountSection
      title={t('Password')}
      lead={t('Changing it logs you out on every other device.')}
    >
      <Form
        compact
        resetOnSuccess
        schema={passwordChangeSchema(fieldMinimums)}
        initialValues={{ oldPassword: '', newPassword: '', confirmPassword: '' }}
        submission={withSuccess(submission, t('Your password is changed.'))}
        onSubmit={onSubmit}
        submitLabel={t('Change password')}
      >
        <PasswordField
          name="oldPassword"
          label={t('Old password')}
          autoComplete="current-password"
        />
        <NewPasswordFields name="newPassword" label={t('New password')} />
      </Form>
    </AccountSection>
  );
}
