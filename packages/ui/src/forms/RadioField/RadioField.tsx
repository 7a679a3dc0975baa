import type { ReactNode } from 'react';
import { useFormField } from '../Form/useFormField';
import { RadioGroup, type RadioGroupProps } from '../RadioGroup/RadioGroup';

export type RadioFieldProps = Omit<RadioGroupProps, 'value' | 'onChange' | 'error'>;

/** Use it inside a Form for one of a handful of choices, all in view. */
export function RadioField(props: RadioFieldProps): ReactNode {
  const { value, error, setValue } = useFormField(props.name);
  return <RadioGroup {...props} value={value} error={error} onChange={setValue} />;
}
