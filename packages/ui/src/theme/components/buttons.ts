import type { ThemeOptions } from '@mui/material/styles';
import { focusRing } from '../vars';

export const buttons: ThemeOptions['components'] = {
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
  },
};
