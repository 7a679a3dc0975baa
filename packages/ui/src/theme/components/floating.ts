import type { ThemeOptions } from '@mui/material/styles';
import { down, FLOATING_SHADOW, sizes, transition, type } from '../tokens';
import { vars } from '../vars';
import { FORCED_COLORS, highlighted } from './rules';

const { color, radius } = vars;

export const floating = {
  backgroundColor: color.surface,
  border: `1px solid ${color.border}`,
  boxShadow: FLOATING_SHADOW,
};

/** A toast, whether it is an Alert or a Snackbar's own message. */
export const slip = {
  ...type.small,
  ...floating,
  alignItems: 'center',
  width: `${sizes.form / 16}rem`,
  maxWidth: '100%',
  padding: '8px 8px 8px 16px',
  borderRadius: radius.medium,
  backgroundColor: color.raised,
  color: color.text,
};

/** Forced colours drop backgrounds, so what is selected takes the system's own pair. */
export const selectedInForcedColors = {
  [FORCED_COLORS]: {
    '&&&&&': { ...highlighted, outlineColor: 'HighlightText' },
    '&& :is(svg, b, small)': { color: 'inherit' },
  },
} as const;

/** A line of a menu, or of a list of links. */
const row = {
  '&&': { minHeight: sizes.target },
  gap: 12,
  padding: '8px 12px',
  borderRadius: radius.small,
  color: color.text,
  fontSize: '0.9375rem',
  fontWeight: 560,
  whiteSpace: 'normal',
  transition: transition('background-color'),
  '& > svg': { width: 20, height: 20, color: color.textMuted },
  '&:hover, &&.Mui-focusVisible': { backgroundColor: color.raised },
  // Inside the row, where the next row cannot cover it.
  '&&:focus-visible, &&.Mui-focusVisible': { outlineOffset: -2 },
  '&.Mui-selected': {
    '&, &:hover, &&.Mui-focusVisible': { backgroundColor: color.accentSoft },
    '& > svg': { color: color.accent },
    ...selectedInForcedColors,
  },
} as const;

export const floatingParts: ThemeOptions['components'] = {
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
  MuiBackdrop: {
    styleOverrides: {
      root: { backgroundColor: color.scrim },
      invisible: { backgroundColor: 'transparent' },
    },
  },
  MuiDialog: { styleOverrides: { paper: { ...floating, borderRadius: radius.large } } },
  MuiDialogTitle: { styleOverrides: { root: { ...type.heading, padding: '28px 28px 8px' } } },
  MuiDialogContent: { styleOverrides: { root: { padding: '12px 28px' } } },
  MuiDialogActions: {
    defaultProps: { disableSpacing: true },
    styleOverrides: { root: { flexWrap: 'wrap', gap: 12, padding: '12px 28px 28px' } },
  },
  MuiPopover: { styleOverrides: { paper: { ...floating, borderRadius: radius.medium } } },
  MuiMenu: { styleOverrides: { list: { padding: 6 } } },
  MuiMenuItem: { styleOverrides: { root: row } },
  MuiListItemButton: { styleOverrides: { root: row } },
  MuiSnackbar: {
    defaultProps: { anchorOrigin: { vertical: 'bottom', horizontal: 'center' } },
    styleOverrides: {
      root: { '& .MuiAlert-root': slip },
      // Clear of the bottom navigation.
      anchorOriginBottomCenter: { [down.lg]: { bottom: sizes.mobileNav + 16 } },
    },
  },
  MuiSnackbarContent: { styleOverrides: { root: slip, action: { marginRight: 0 } } },
};
