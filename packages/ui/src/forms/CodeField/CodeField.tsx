import { OTP_DIGITS } from '@houselights/contracts/constants';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { fonts, type } from '../../theme';
import { TextField, type TextFieldProps } from '../TextField/TextField';

// One input rather than a box for each character: paste, autofill and screen readers all just work.
const Spaced = styled(TextField)({
  '& input': {
    ...type.heading,
    fontFamily: fonts.body,
    fontWeight: 600,
    fontVariantNumeric: 'tabular-nums',
    letterSpacing: '0.14em',
    textAlign: 'center',
    textTransform: 'uppercase',
  },
  '& input[inputmode="numeric"]': { letterSpacing: '0.5em', textIndent: '0.5em' },
});

export interface CodeFieldProps extends Pick<
  TextFieldProps,
  'name' | 'label' | 'hint' | 'autoFocus'
> {
  /** A six-digit one-time password: spaces are blocked, and phones offer the code that they received. */
  otp?: boolean;
}

/** Use it inside a Form for a one-time password, or a backup, pairing or redeem code. */
export function CodeField({ otp, ...rest }: CodeFieldProps): ReactNode {
  return otp ? (
    <Spaced
      {...rest}
      verbatim
      inputMode="numeric"
      autoComplete="one-time-code"
      placeholder={'·'.repeat(OTP_DIGITS)}
      filter={normalizeCode}
    />
  ) : (
    <Spaced {...rest} verbatim autoComplete="off" />
  );
}
