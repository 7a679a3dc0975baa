import MuiInputAdornment from '@mui/material/InputAdornment';
import MuiTextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useFormField } from '../Form/useFormField';

export interface TextFieldProps {
  /** The key in the form's values. */
  name: string;
  /** Stands above the field. */
  label: string;
  /** Stands under the field until an error replaces it. */
  hint?: string;
  /** The input's type. */
  type?: 'text' | 'email' | 'password' | 'tel' | 'url' | 'date' | 'time' | 'datetime-local';
  /** What the browser may fill in. */
  autoComplete?: string;
  /** Which keyboard a phone shows. */
  inputMode?: 'numeric' | 'decimal' | 'email' | 'tel' | 'url';
  /** An example of the format. */
  placeholder?: string;
  /** Makes it a growing text area of at least this many lines. */
  rows?: number;
  /** Stops phones from capitalising and correcting, for names and codes. */
  verbatim?: boolean;
  /** Takes the focus when it appears. */
  autoFocus?: boolean;
  /** Inside the field, before the text. */
  start?: ReactNode;
  /** Inside the field, after the text. */
  end?: ReactNode;
  /** Rewrites the text at every change. */
  filter?: (typed: string) => string;
  /** Rewrites the text when the field is left. */
  tidy?: (typed: string) => string;
  /** Lets `styled` dress it. */
  className?: string;
}

const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

function directionOf(type: TextFieldProps['type'], value: string): 'ltr' | 'auto' | undefined {
  if (type === 'email' || type === 'tel' || type === 'url') return 'ltr';
  // With no letter to go by, `auto` would pull an empty field or an amount to the left.
  return /\p{L}/u.test(value) ? 'auto' : undefined;
}

/** Use it inside a Form for anything typed. Numbers are text with an `inputMode`. */
export function TextField({
  hint,
  inputMode,
  rows,
  verbatim,
  start,
  end,
  filter,
  tidy,
  ...rest
}: TextFieldProps): ReactNode {
  const { value, error, setValue, onBlur } = useFormField(rest.name);
  return (
    <MuiTextField
      {...rest}
      value={value}
      error={Boolean(error)}
      helperText={error ?? hint}
      multiline={Boolean(rows)}
      minRows={rows}
      onChange={({ target }) => setValue(filter ? filter(target.value) : target.value)}
      onBlur={() => {
        onBlur();
        if (tidy) setValue(tidy(value));
      }}
      slotProps={{
        htmlInput: {
          inputMode,
          dir: directionOf(inputMode === 'url' ? 'url' : rest.type, value),
          ...((verbatim || rest.type === 'email') && VERBATIM),
        },
        input: {
          startAdornment: start && (
            <MuiInputAdornment position="start" sx={{ marginRight: -2.5 }}>
              {start}
            </MuiInputAdornment>
          ),
          endAdornment: end && <MuiInputAdornment position="end">{end}</MuiInputAdornment>,
        },
      }}
    />
  );
}
