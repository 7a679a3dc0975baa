import { t } from '@houselights/contracts/i18n';
import MuiFormHelperText from '@mui/material/FormHelperText';
import MuiTextField from '@mui/material/TextField';
import { styled } from '@mui/material/styles';
import { useId, type ChangeEvent, type ReactNode } from 'react';
import { Fieldset } from '../Form/layout';
import { useFormField } from '../Form/useFormField';

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1).padStart(2, '0'),
  name: new Date(2000, index).toLocaleString('en-US', { month: 'long' }),
}));

const Parts = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  '& > *': { flex: '1 1 3.75rem' },
  '& > :first-of-type': { flex: '2 1 7.5rem' },
  '& > :last-of-type': { flex: '1.25 1 4.5rem' },
});

export interface BirthDateFieldProps {
  /** The key in the form's values, which holds `YYYY-MM-DD`. */
  name: string;
}

/** Use it inside a Form for a date of birth, which is quicker typed than found in a calendar. */
export function BirthDateField({ name }: BirthDateFieldProps): ReactNode {
  const id = useId();
  const { value, error, setValue, onBlur } = useFormField(name);
  const [year = '', month = '', day = ''] = value.split('-');
  const parts = { year, month, day };

  const part = (key: keyof typeof parts, label: string, maxLength?: number) => ({
    value: parts[key],
    error: Boolean(error),
    autoComplete: `bday-${key}`,
    placeholder: maxLength ? label : undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => {
      const next = { ...parts, [key]: target.value.normalize('NFKC').replace(/\D/g, '') };
      setValue(`${next.year}-${next.month}-${next.day}`.replace(/^--$/, ''));
    },
    slotProps: {
      select: { native: true },
      htmlInput: {
        'aria-label': label,
        'aria-describedby': error && id,
        inputMode: 'numeric' as const,
        maxLength,
      },
    },
  });

  return (
    <Fieldset
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || onBlur()
      }
    >
      <legend>{t('Date of birth')}</legend>
      <Parts>
        <MuiTextField select {...part('month', t('Month'))}>
          <option value="">{t('Month')}</option>
          {MONTHS.map((option) => (
            <option key={option.value} value={option.value}>
              {option.name}
            </option>
          ))}
        </MuiTextField>
        <MuiTextField {...part('day', t('Day'), 2)} />
        <MuiTextField {...part('year', t('Year'), 4)} />
      </Parts>
      {error && (
        <MuiFormHelperText id={id} error>
          {error}
        </MuiFormHelperText>
      )}
    </Fieldset>
  );
}
