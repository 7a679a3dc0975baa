import type { ThemeOptions } from '@mui/material/styles';
import { transition } from '../tokens';
import { translucent, vars } from '../vars';
import { FINE_POINTER, icons, pill, tinted } from './buttons';
import { FORCED_COLORS, highlighted } from './rules';

const { color, radius } = vars;

/** Chips and tabs. */
export const choices: ThemeOptions['components'] = {
  MuiChip: {
    styleOverrides: {
      root: {
        ...pill,
        ...icons(16),
        gap: 6,
        height: 'auto',
        minHeight: 36,
        padding: '4px 14px',
        fontSize: '0.875rem',
        fontWeight: 600,
        lineHeight: 1.2,
        '& .MuiChip-icon, & .MuiChip-deleteIcon': { margin: 0, color: 'inherit' },
        '& .MuiChip-avatar': { margin: '0 0 0 -8px' },
        '&.Mui-disabled': { opacity: 0.45 },
        variants: [
          {
            props: { clickable: true },
            style: { minHeight: pill.minHeight, [FINE_POINTER]: { minHeight: 36 } },
          },
          { props: { size: 'small' }, style: { '&&': { minHeight: 28 }, padding: '2px 10px' } },
          { props: { color: 'default' }, style: { ...tinted, '&.Mui-focusVisible': tinted } },
          {
            props: { color: 'default', clickable: true },
            style: { '&:hover': { backgroundColor: translucent('currentColor', 16) } },
          },
          {
            props: { variant: 'outlined' },
            style: { backgroundColor: 'transparent', borderColor: translucent('currentColor', 40) },
          },
          {
            props: { color: 'primary', variant: 'filled' },
            style: { [FORCED_COLORS]: { '&&&': highlighted } },
          },
        ],
      },
      // The padding keeps descenders inside the box that cuts off a long label.
      label: { padding: '2px 0' },
    },
  },
  MuiTabs: {
    defaultProps: { variant: 'scrollable', scrollButtons: false },
    styleOverrides: {
      root: {
        variants: [
          {
            props: ({ ownerState }) => ownerState.orientation !== 'vertical',
            style: {
              boxShadow: `inset 0 -1px ${color.border}`,
              '& .MuiTabs-indicator': { clipPath: 'inset(0 12px round 3px 3px 0 0)' },
            },
          },
        ],
      },
      // Brings the current tab towards the middle, so that its neighbours show.
      scroller: { scrollPaddingInline: '30%' },
      // MUI locks the strip until its script has run, and pages come from the server before that.
      scrollableX: { overflowX: 'auto !important' as 'auto' },
      list: { gap: 4 },
      indicator: {
        variants: [{ props: { orientation: 'horizontal' }, style: { height: 3 } }],
        [FORCED_COLORS]: highlighted,
      },
    },
  },
  MuiTab: {
    defaultProps: { iconPosition: 'start' },
    styleOverrides: {
      root: {
        ...icons(18),
        gap: 8,
        minWidth: 0,
        maxWidth: 'none',
        minHeight: 48,
        padding: '0 12px',
        borderRadius: radius.small,
        color: color.textMuted,
        fontWeight: 580,
        transition: transition('color'),
        '& > .MuiTab-icon': { margin: 0 },
        '&:hover, &.Mui-selected': { color: color.text },
        '&:focus-visible, &.Mui-focusVisible': { outlineOffset: -4 },
      },
    },
  },
};
