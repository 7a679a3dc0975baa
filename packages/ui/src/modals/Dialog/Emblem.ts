import { styled } from '@mui/material/styles';
import { translucent, vars } from '../../theme';

/** An icon under a lamp, above the title of a dialog or a short screen. */
export const Emblem = styled('div')({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 52,
  height: 52,
  borderRadius: '50%',
  color: vars.color.accent,
  backgroundColor: translucent('currentColor', 12),
  boxShadow: `0 0 0 7px ${translucent('currentColor', 5)}`,
  '& svg': { width: 24, height: 24, strokeWidth: 1.75 },
  '&[data-tone="danger"]': { color: vars.color.danger },
  '&[data-tone="success"]': { color: vars.color.success },
});
