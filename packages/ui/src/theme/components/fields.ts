import type { ThemeOptions } from '@mui/material/styles';
import { transition, type } from '../tokens';
import { focusRing, vars } from '../vars';
import { floating } from './floating';

const { color, radius } = vars;

const choice = {
  defaultProps: { disableRipple: true },
  styleOverrides: {
    root: {
      padding: 10,
      color: color.borderStrong,
      '&.Mui-focusVisible': { ...focusRing, outlineOffset: -6, borderRadius: 12 },
    },
  },
};

export const fields: ThemeOptions['components'] = {
  MuiTextField: { defaultProps: { fullWidth: true } },
  // Labels stand above their fields, where they stay readable while the field is filled.
  MuiInputLabel: {
    defaultProps: { shrink: true },
    styleOverrides: {
      root: {
        '&&': { position: 'static', transform: 'none', maxWidth: '100%', whiteSpace: 'normal' },
        marginBottom: 6,
      },
    },
  },
  MuiFormLabel: {
    styleOverrides: {
      root: {
        ...type.small,
        fontWeight: 560,
        '&, &.Mui-focused, &.Mui-error': { color: color.text },
        '&.Mui-disabled': { color: color.textMuted },
      },
    },
  },
  MuiOutlinedInput: {
    defaultProps: { notched: false },
    styleOverrides: {
      root: {
        borderRadius: radius.medium,
        backgroundColor: color.surface,
        '&:hover:not(.Mui-focused, .Mui-error, .Mui-disabled) fieldset': {
          borderColor: color.text,
        },
        '&.Mui-focused': { boxShadow: `0 0 0 4px ${color.accentSoft}` },
        '&.Mui-focused.Mui-error': { boxShadow: `0 0 0 4px ${color.dangerSoft}` },
        '&.MuiInputBase-multiline': { padding: 0 },
      },
      input: {
        padding: '12.5px 14px',
        '&::placeholder': { color: color.textMuted, opacity: 1 },
        '&&:-webkit-autofill': {
          WebkitBoxShadow: `0 0 0 100px ${color.accentSoft} inset`,
          WebkitTextFillColor: color.text,
          caretColor: color.text,
        },
      },
      notchedOutline: { borderColor: color.borderStrong, transition: transition('border-color') },
    },
  },
  MuiFormHelperText: { styleOverrides: { root: { ...type.small, margin: '6px 0 0' } } },
  MuiCheckbox: choice,
  MuiRadio: choice,
  MuiAutocomplete: {
    styleOverrides: {
      paper: { ...floating, borderRadius: radius.medium, marginBlock: 6 },
      listbox: { padding: 6 },
      option: { borderRadius: radius.small },
    },
  },
};
