import { styled } from '@mui/material/styles';
import { translucent, up, vars } from '../../theme';

/** The card that the blocks above the footer share, lit from one corner. */
export const Promo = styled('section')({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 8,
  padding: 24,
  overflow: 'hidden',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.large,
  background: `radial-gradient(70% 110% at var(--glow, 100%) 0, ${translucent(vars.color.accent, 13)}, transparent) ${vars.color.surface}`,
  '&:dir(rtl)': { '--glow': '0%' },
  [up.md]: { padding: 36 },
  '& > svg': { width: 32, height: 32, marginBottom: 8, strokeWidth: 1.5, color: vars.color.accent },
  '& > p': { marginBottom: 12 },
});
