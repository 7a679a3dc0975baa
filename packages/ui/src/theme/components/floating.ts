import type { ThemeOptions } from '@mui/material/styles';
import { FLOATING_SHADOW, sizes } from '../tokens';
import { vars } from '../vars';

const { color, radius } = vars;

export const floating = {
  backgroundColor: color.surface,
  border: `1px solid ${color.border}`,
  boxShadow: FLOATING_SHADOW,
};

export const floatingParts: ThemeOptions['components'] = {
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
  MuiBackdrop: {
    styleOverrides: {
      root: { backgroundColor: color.scrim },
      invisible: { backgroundColor: 'transparent' },
    },
  },
  MuiDialog: { styleOverrides: { paper: { ...floating, borderRadius: radius.large } } },
  MuiPopover: { styleOverrides: { paper: { ...floating, borderRadius: radius.medium } } },
  MuiMenu: { styleOverrides: { list: { padding: 6 } } },
  MuiMenuItem: {
    styleOverrides: {
      root: {
        '&&': { minHeight: sizes.target },
        gap: 12,
        borderRadius: radius.small,
        '&:hover, &.Mui-focusVisible': { backgroundColor: color.raised, outlineOffset: -2 },
      },
    },
  },
};
