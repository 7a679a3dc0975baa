import type { ReactNode } from 'react';
import { useFormField } from '../Form/useFormField';
import { Select, type SelectProps } from '../Select/Select';

export interface SelectFieldProps extends Pick<SelectProps, 'label' | 'options' | 'placeholder'> {
  /** The key in the form's values. */
  name: string;
}

/** Use it inside a Form for one of many choices. For a handful, use RadioField. */
export function SelectField(props: SelectFieldProps): ReactNode {
  const { value, error, setValue } = useFormField(props.name);
  return <Select {...props} value={value} error={error} onChange={setValue} />;
}
