import type { ThemeOptions } from '@mui/material/styles';
import { type } from '../tokens';
import { vars } from '../vars';

const { color } = vars;

export const tables: ThemeOptions['components'] = {
  MuiTable: { styleOverrides: { root: { fontVariantNumeric: 'tabular-nums' } } },
  MuiTableCell: {
    styleOverrides: {
      root: { ...type.small, padding: '16px 8px', borderBottom: `1px solid ${color.border}` },
      sizeSmall: { padding: 8 },
      head: { color: color.textMuted, fontWeight: 560, borderBottomColor: color.borderStrong },
      stickyHeader: { backgroundColor: color.surface },
    },
  },
  MuiTableRow: {
    styleOverrides: {
      root: {
        '&.MuiTableRow-hover:hover': { backgroundColor: color.raised },
        '&.Mui-selected, &.Mui-selected:hover': {
          backgroundColor: color.accentSoft,
          '@media (forced-colors: active)': { outline: '2px solid Highlight', outlineOffset: -2 },
        },
      },
    },
  },
};
