import MuiFormHelperText from '@mui/material/FormHelperText';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { Text } from '../../primitives';
import { Fieldset } from '../Form/layout';
import { useFormField } from '../Form/useFormField';
import { Choice } from './Choice';

const Options = styled('div')({ display: 'grid', gap: 8 });

export interface RadioOption {
  value: string;
  label: string;
  /** A second, quieter line. */
  detail?: ReactNode;
  /** At the far end: an icon, a portrait or a price. */
  end?: ReactNode;
  disabled?: boolean;
}

export interface RadioFieldProps {
  /** The key in the form's values. */
  name: string;
  /** The question. */
  label: string;
  /** The answers. */
  options: readonly RadioOption[];
  /** The least width of one answer in pixels; as many as fit share a row. */
  optionWidth?: number;
}

/** Use it inside a Form for one of a handful of choices, all in view. */
export function RadioField({
  name,
  label,
  options,
  optionWidth = 120,
}: RadioFieldProps): ReactNode {
  const id = useId();
  const { value, error, setValue } = useFormField(name);
  return (
    <Fieldset role="radiogroup" aria-invalid={Boolean(error)} aria-describedby={error && id}>
      <legend>{label}</legend>
      <Options
        style={{
          gridTemplateColumns: `repeat(auto-fit, minmax(min(100%, ${optionWidth}px), 1fr))`,
        }}
      >
        {options.map((option) => (
          <Choice key={option.value}>
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={value === option.value}
              disabled={option.disabled}
              onChange={() => setValue(option.value)}
            />
            <span>
              {option.label}
              {option.detail && (
                <Text as="span" variant="small" tone="muted">
                  {option.detail}
                </Text>
              )}
            </span>
            {option.end}
          </Choice>
        ))}
      </Options>
      {error && (
        <MuiFormHelperText id={id} error>
          {error}
        </MuiFormHelperText>
      )}
    </Fieldset>
  );
}
