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
  /** False for an account that signs in only through Facebook. */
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
      <AccountSection title="Password" lead="A second way in, beside Facebook.">
        <SettingRow title="No password yet" detail="We email you a link to choose one.">
          <Button variant="secondary" size="small" href="/forgot-password">
            Set a password
          </Button>
        </SettingRow>
      </AccountSection>
    );
  }
  return (
    <AccountSection title="Password" lead="Changing it logs you out on every other device.">
      <Form
        compact
        resetOnSuccess
        schema={passwordChangeSchema(fieldMinimums)}
        initialValues={{ oldPassword: '', newPassword: '', confirmPassword: '' }}
        submission={withSuccess(submission, 'Your password is changed.')}
        onSubmit={onSubmit}
        submitLabel="Change password"
      >
        <PasswordField name="oldPassword" label="Old password" autoComplete="current-password" />
        <NewPasswordFields name="newPassword" label="New password" />
      </Form>
    </AccountSection>
  );
}
