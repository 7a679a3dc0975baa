import MuiFormHelperText from '@mui/material/FormHelperText';
import MuiRadio from '@mui/material/Radio';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { Text } from '../../primitives';
import { Fieldset } from '../Form/layout';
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

export interface RadioGroupProps {
  /** The inputs' name. */
  name: string;
  /** The question. */
  label: string;
  /** The answers. */
  options: readonly RadioOption[];
  /** The least width of one answer, in pixels at the usual text size; as many as fit share a row. */
  optionWidth?: number;
  /** The chosen answer's value. */
  value: string;
  /** Called with the chosen value. */
  onChange: (value: string) => void;
  /** What is wrong with the choice. */
  error?: string;
}

/** Use it outside a Form for one of a handful of choices, all in view. */
export function RadioGroup({
  name,
  label,
  options,
  optionWidth = 120,
  value,
  onChange,
  error,
}: RadioGroupProps): ReactNode {
  const id = useId();
  const letters = Math.max(
    0,
    ...options.flatMap(({ label }) => label.split(' ').map((word) => word.length)),
  );
  // A column grows with the text's size, and holds its longest word beside the button.
  const least = `max(${optionWidth / 16}rem, ${letters}ch + 3.5rem)`;
  return (
    <Fieldset role="radiogroup" aria-invalid={Boolean(error)} aria-describedby={error && id}>
      <legend>{label}</legend>
      <Options
        style={{ gridTemplateColumns: `repeat(auto-fit, minmax(min(100%, ${least}), 1fr))` }}
      >
        {options.map((option) => (
          <Choice key={option.value}>
            <MuiRadio
              name={name}
              value={option.value}
              checked={value === option.value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}{' '}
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
