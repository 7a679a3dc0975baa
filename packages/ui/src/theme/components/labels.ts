import type { ThemeOptions } from '@mui/material/styles';
import { type } from '../tokens';
import { vars } from '../vars';

const { color } = vars;

export const labels: ThemeOptions['components'] = {
  MuiTooltip: {
    styleOverrides: {
      tooltip: { ...type.caption, backgroundColor: color.text, color: color.background },
    },
  },
};
