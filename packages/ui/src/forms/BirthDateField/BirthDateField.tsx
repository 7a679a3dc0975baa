import { dateFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { plainDigits } from '@houselights/contracts/schemas/typed';
import MuiFormHelperText from '@mui/material/FormHelperText';
import MuiTextField from '@mui/material/TextField';
import { styled } from '@mui/material/styles';
import { useId, type ChangeEvent, type ReactNode } from 'react';
import { Fieldset } from '../Form/layout';
import { useFormField } from '../Form/useFormField';

const GREGORIAN = { calendar: 'gregory', timeZone: 'UTC' };

const months = () =>
  Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1).padStart(2, '0'),
    name: dateFormat({ ...GREGORIAN, month: 'long' }).format(Date.UTC(2000, index)),
  }));

/** Day, month and year in the order in which the language writes them. */
const order = () =>
  dateFormat({ ...GREGORIAN, dateStyle: 'long' })
    .formatToParts(0)
    .flatMap(({ type }) => (type === 'day' || type === 'month' || type === 'year' ? [type] : []));

const Parts = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  '& > *': { flex: '1 1 3.75rem' },
  '& > [data-part="month"]': { flex: '2 1 7.5rem' },
  '& > [data-part="year"]': { flex: '1.25 1 4.5rem' },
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
    'data-part': key,
    value: parts[key],
    error: Boolean(error),
    autoComplete: `bday-${key}`,
    placeholder: maxLength ? label : undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => {
      const next = { ...parts, [key]: plainDigits(target.value).replace(/\D/g, '') };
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

  const fields = {
    month: (
      <MuiTextField key="month" select {...part('month', t('Month'))}>
        <option value="">{t('Month')}</option>
        {months().map((option) => (
          <option key={option.value} value={option.value}>
            {option.name}
          </option>
        ))}
      </MuiTextField>
    ),
    day: <MuiTextField key="day" {...part('day', t('Day'), 2)} />,
    year: <MuiTextField key="year" {...part('year', t('Year'), 4)} />,
  };

  return (
    <Fieldset
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || onBlur()
      }
    >
      <legend>{t('Date of birth')}</legend>
      <Parts>{order().map((key) => fields[key])}</Parts>
      {error && (
        <MuiFormHelperText id={id} error>
          {error}
        </MuiFormHelperText>
      )}
    </Fieldset>
  );
}
