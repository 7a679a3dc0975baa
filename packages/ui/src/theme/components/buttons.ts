import type { CSSObject, ThemeOptions } from '@mui/material/styles';
import { sizes, transition } from '../tokens';
import { focusRing, translucent, vars } from '../vars';
import { data, FORCED_COLORS, highlighted } from './rules';

const { color, radius } = vars;

export const HOVER = '&:hover:where(:not(:disabled, [aria-disabled="true"]))';
export const FINE_POINTER = '@media not (pointer: coarse)';
const INERT = '&:is(.Mui-disabled, [aria-disabled="true"])';

export const icons = (px: number): CSSObject => ({ '& svg': { width: px, height: px } });
const glow = (light: string): string => `0 6px 28px -6px ${translucent(light, 55)}`;

export const pill = {
  flexShrink: 0,
  minHeight: sizes.target,
  border: '1px solid transparent',
  borderRadius: `calc(${radius.large} * 1.5)`,
  verticalAlign: 'baseline',
  transition: transition('background-color', 'border-color', 'color', 'box-shadow', 'scale'),
};

export const tinted = {
  backgroundColor: translucent('currentColor', 8),
  borderColor: translucent('currentColor', 14),
};

const pressable = {
  ...pill,
  '&:active:not(:disabled)': { scale: '0.97' },
  [`${INERT}:not([aria-busy], .MuiButton-loading)`]: { opacity: 0.45, cursor: 'not-allowed' },
  '&:disabled': { pointerEvents: 'auto' },
  '&[aria-busy]': { cursor: 'progress' },
  [FORCED_COLORS]: { '&&[aria-pressed="true"]': highlighted },
} as const;

const outlined = { ...tinted, [HOVER]: { backgroundColor: translucent('currentColor', 16) } };
const ghost = {
  backgroundColor: 'transparent',
  [HOVER]: { backgroundColor: translucent('currentColor', 10) },
};

/** MUI keeps a button's colour in this variable, whatever its variant. */
const MAIN = 'var(--variant-textColor, currentColor)';
/** A disabled button fades whole, where MUI would turn it grey. One that is loading hides its label. */
const DISABLED = '&.Mui-disabled:where(:not(.MuiButton-loadingPositionCenter))';

const filled = (fill: string, ink: string, hovered: string) => ({
  '&.Mui-disabled': { backgroundColor: fill, color: ink },
  backgroundColor: fill,
  color: ink,
  [HOVER]: { backgroundColor: hovered, boxShadow: glow(fill) },
});

const besideLabel = { margin: 0, '&::before': { content: 'none' } };

export const buttons: ThemeOptions['components'] = {
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    // The class comes from a script, which a page from the server does not have at first.
    styleOverrides: { root: { '&:focus-visible, &.Mui-focusVisible': focusRing } },
  },
  MuiButton: {
    defaultProps: { variant: 'contained', disableElevation: true },
    styleOverrides: {
      root: {
        ...pressable,
        ...icons(18),
        gap: 8,
        minWidth: 'auto',
        maxWidth: '100%',
        padding: '6px 20px',
        textAlign: 'center',
        [DISABLED]: { color: MAIN },
        variants: [
          {
            props: { size: 'small' },
            style: {
              ...icons(16),
              gap: 6,
              padding: '4px 14px',
              fontSize: '0.875rem',
              [FINE_POINTER]: { minHeight: 36 },
            },
          },
          {
            props: { size: 'large' },
            style: { minHeight: 52, padding: '8px 28px', fontSize: '1rem' },
          },
          { props: { fullWidth: true }, style: { display: 'flex' } },
          {
            props: { variant: 'contained' },
            style: {
              [HOVER]: { boxShadow: glow(MAIN) },
              [INERT]: { backgroundColor: `var(--variant-textColor, ${color.raised})` },
              [DISABLED]: { color: 'var(--variant-containedColor)' },
            },
          },
          {
            props: { variant: 'outlined' },
            style: { ...outlined, [INERT]: { borderColor: tinted.borderColor } },
          },
          { props: { variant: 'text' }, style: ghost },
        ],
      },
      startIcon: besideLabel,
      endIcon: besideLabel,
      loadingIndicator: {
        color: 'var(--variant-textColor)',
        '.MuiButton-contained &': { color: 'var(--variant-containedColor)' },
      },
    },
  },
  MuiIconButton: {
    styleOverrides: {
      root: {
        ...pressable,
        ...ghost,
        ...icons(20),
        minWidth: sizes.target,
        aspectRatio: '1',
        padding: 0,
        fontSize: '1.25rem',
        // These stand inside a field, which is the target.
        '.MuiAutocomplete-endAdornment &': { minWidth: 28, minHeight: 28, color: color.textMuted },
        variants: [
          {
            props: { color: 'default' },
            style: { color: color.text, [DISABLED]: { color: color.text } },
          },
          {
            props: { size: 'small' },
            style: { ...icons(18), minWidth: 36, [FINE_POINTER]: { minHeight: 36 } },
          },
          { props: { size: 'large' }, style: { minWidth: 52, minHeight: 52 } },
          { props: data('variant', 'secondary'), style: { ...outlined, '&.Mui-disabled': tinted } },
          {
            props: data('variant', 'primary'),
            style: filled(color.accent, color.onAccent, color.accentHover),
          },
          {
            props: data('variant', 'danger'),
            style: filled(color.danger, color.onDanger, color.danger),
          },
        ],
      },
    },
  },
};
