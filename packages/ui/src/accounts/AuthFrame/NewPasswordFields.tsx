import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { FieldRow } from '../../forms/Form/layout';
import { PasswordField } from '../../forms/PasswordField/PasswordField';
import { useSite } from '../../theme';

/** A new password under `name`, and its `confirmPassword`. */
export function NewPasswordFields({ name, label }: { name: string; label: string }): ReactNode {
  const { fieldMinimums } = useSite();
  return (
    <FieldRow>
      <PasswordField
        name={name}
        label={label}
        autoComplete="new-password"
        hint={t('{count, plural, one {At least # character.} other {At least # characters.}}', {
          count: fieldMinimums.password,
        })}
      />
      <PasswordField
        name="confirmPassword"
        label={t('Confirm password')}
        autoComplete="new-password"
      />
    </FieldRow>
  );
}
