import { t } from '@houselights/contracts/i18n';
import type { UnaskedField } from '@houselights/contracts/site';
import type { ReactNode } from 'react';
import { BirthDateField } from '../../forms/BirthDateField/BirthDateField';
import { FieldRow } from '../../forms/Form/layout';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { useSite } from '../../theme';

const sexes = () => [
  { value: 'female', label: t('Female') },
  { value: 'male', label: t('Male') },
  { value: 'undisclosed', label: t('Prefer not to say') },
];

/** The four fields that sign-up, social sign-up and the profile share. */
export function PersonFields({ without = [] }: { without?: UnaskedField[] }): ReactNode {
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
          hint={t('{count, plural, one {At least # character.} other {At least # characters.}}', {
            count: fieldMinimums.userName,
          })}
        />
      </FieldRow>
      {!without.includes('birthDate') && <BirthDateField name="birthDate" />}
      {!without.includes('gender') && (
        <RadioField name="gender" label={t('Sex')} options={sexes()} />
      )}
    </>
  );
}
