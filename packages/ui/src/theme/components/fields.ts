import type { ThemeOptions } from '@mui/material/styles';
import { ChevronDown } from 'lucide-react';
import { createElement, type ReactElement } from 'react';
import { transition, type } from '../tokens';
import { focusRing, vars } from '../vars';
import { floating } from './floating';
import { FORCED_COLORS } from './rules';

const { color, radius } = vars;

/** Drawn in the current colour, which forced colours keep. */
const mark = (...shapes: ReactElement[]): ReactElement =>
  createElement(
    'svg',
    { viewBox: '0 0 24 24', fill: 'none', stroke: 'currentColor', 'aria-hidden': true },
    ...shapes,
  );
const ring = (r: number, strokeWidth: number): ReactElement =>
  mark(createElement('circle', { cx: 12, cy: 12, r, strokeWidth }));
const SQUARE = { x: 3.75, y: 3.75, width: 16.5, height: 16.5, strokeWidth: 1.5 };
const filledBox = (d: string): ReactElement =>
  mark(
    createElement('rect', { ...SQUARE, fill: 'currentColor' }),
    createElement('path', { d, className: 'HlTick' }),
  );

const choiceStyles = {
  root: {
    padding: 10,
    color: color.borderStrong,
    '& > svg': { width: '1.5rem', height: '1.5rem' },
    '&:is(.MuiRadio-sizeSmall, .MuiCheckbox-sizeSmall) > svg': {
      width: '1.25rem',
      height: '1.25rem',
    },
    '& rect': { rx: `min(4px, ${radius.small})` },
    '& .HlTick': {
      stroke: color.background,
      strokeWidth: 2.25,
      strokeLinecap: 'round' as const,
      strokeLinejoin: 'round' as const,
      // eslint-disable-next-line words/no-bare-string -- A system colour.
      [FORCED_COLORS]: { stroke: 'Canvas' },
    },
    '&.Mui-focusVisible': { ...focusRing, outlineOffset: -6, borderRadius: 12 },
  },
};

const select = {
  defaultProps: { IconComponent: ChevronDown },
  styleOverrides: { icon: { right: 10, width: 18, height: 18, top: 'calc(50% - 9px)' } },
};

const typed = {
  padding: '12.5px 14px',
  '&::placeholder': { color: color.textMuted, opacity: 1 },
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
        ...typed,
        '&&:-webkit-autofill': {
          WebkitBoxShadow: `0 0 0 100px ${color.accentSoft} inset`,
          WebkitTextFillColor: color.text,
          caretColor: color.text,
        },
      },
      notchedOutline: {
        borderColor: color.borderStrong,
        transition: transition('border-color'),
        // A Select asks for a notch whatever the default says.
        '& legend > span': { display: 'none' },
      },
    },
  },
  MuiFilledInput: {
    styleOverrides: {
      root: {
        '&, &:hover, &.Mui-focused': { backgroundColor: color.raised },
        '&.MuiInputBase-multiline': { padding: 0 },
      },
      input: typed,
    },
  },
  MuiInput: { styleOverrides: { root: { '&&': { marginTop: 0 } } } },
  MuiSelect: select,
  MuiNativeSelect: select,
  MuiFormHelperText: { styleOverrides: { root: { ...type.small, margin: '6px 0 0' } } },
  MuiFormControlLabel: { styleOverrides: { label: type.small } },
  MuiCheckbox: {
    defaultProps: {
      disableRipple: true,
      icon: mark(createElement('rect', SQUARE)),
      checkedIcon: filledBox('m7.75 12.25 3 3 5.5-6.25'),
      indeterminateIcon: filledBox('M8 12h8'),
    },
    styleOverrides: choiceStyles,
  },
  MuiRadio: {
    defaultProps: { disableRipple: true, icon: ring(8.25, 1.5), checkedIcon: ring(6.5, 5) },
    styleOverrides: choiceStyles,
  },
  MuiSwitch: {
    defaultProps: { disableRipple: true },
    styleOverrides: {
      root: { width: 60, height: 44, padding: 10 },
      sizeSmall: { width: 44, height: 28, padding: 4, '&& .MuiSwitch-switchBase': { padding: 6 } },
      switchBase: {
        padding: 14,
        color: color.borderStrong,
        '&:hover, &.Mui-checked:hover': { backgroundColor: 'transparent' },
        '&.Mui-checked': { transform: 'translateX(16px)', color: color.background },
        '&.Mui-checked + .MuiSwitch-track': {
          borderColor: 'transparent',
          opacity: 1,
          // eslint-disable-next-line words/no-bare-string -- A system colour.
          [FORCED_COLORS]: { backgroundColor: 'Highlight' },
        },
        '&&.Mui-disabled': { color: color.border, '& + .MuiSwitch-track': { opacity: 0.45 } },
        '&&.Mui-focusVisible': { outline: 'none', '& + .MuiSwitch-track': focusRing },
      },
      thumb: { width: 16, height: 16, boxShadow: 'none' },
      track: {
        border: `1.5px solid ${color.borderStrong}`,
        borderRadius: 12,
        backgroundColor: color.surface,
        opacity: 1,
      },
    },
  },
  MuiAutocomplete: {
    defaultProps: { popupIcon: createElement(ChevronDown) },
    styleOverrides: {
      popupIndicator: { '&& svg': { width: 18, height: 18 } },
      paper: { ...floating, borderRadius: radius.medium, marginBlock: 6 },
      listbox: { padding: 6 },
      option: { borderRadius: radius.small },
    },
  },
};
