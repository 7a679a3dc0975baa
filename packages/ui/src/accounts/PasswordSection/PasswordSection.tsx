import {
  passwordChangeSchema,
  type PasswordChangeValues,
} from '@houselights/contracts/schemas/accounts';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { withSuccess } from '../../forms/Form/withSuccess';
import { PasswordField } from '../../forms/PasswordField/PasswordField';
import { useSite } from '../../theme';
import { AccountSection } from '../AccountSection/AccountSection';
import { NewPasswordFields } from '../AuthFrame/NewPasswordFields';

export type PasswordSectionProps = Submits<PasswordChangeValues>;

/** The password change, on `/user/user-info`. */
export function PasswordSection({ submission, onSubmit }: PasswordSectionProps): ReactNode {
  const { fieldMinimums } = useSite();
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
