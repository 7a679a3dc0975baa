import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { BirthDateField } from '../../forms/BirthDateField/BirthDateField';
import { FieldRow } from '../../forms/Form/layout';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { useSite } from '../../theme';

const SEXES = [
  { value: 'female', label: 'Female' },
  { value: 'male', label: 'Male' },
];

/** The four fields that sign-up, social sign-up and the profile share. */
export function PersonFields(): ReactNode {
  const { fieldMinimums } = useSite();
  return (
    <>
      <FieldRow>
        <TextField name="email" label={t('Email')} type="email" autoComplete="email" />
        <TextField
          name="userName"
          label={t('User name')}
          verbatim
          autoComplete="username"
          hint={t('At least {userName} characters.', { userName: fieldMinimums.userName })}
        />
      </FieldRow>
      <BirthDateField name="birthDate" />
      <RadioField name="gender" label={t('Sex')} options={SEXES} />
    </>
  );
}
