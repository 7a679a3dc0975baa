import { styled } from '@mui/material/styles';
import { focusRing, transition, vars } from '../../theme';

const { color, radius } = vars;

/** A label around a radio button or checkbox, drawn as a card. */
export const Choice = styled('label')({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  minHeight: 48,
  padding: '10px 14px',
  border: `1px solid ${color.borderStrong}`,
  borderRadius: radius.medium,
  backgroundColor: color.surface,
  overflowWrap: 'break-word',
  cursor: 'pointer',
  transition: transition('border-color', 'background-color'),
  '&:hover': { borderColor: color.text },
  '[aria-invalid="true"] &': { borderColor: color.danger },
  '&:has(:checked)': {
    borderColor: color.accent,
    backgroundColor: color.accentSoft,
    boxShadow: `inset 0 0 0 1px ${color.accent}`,
    '@media (forced-colors: active)': { borderColor: 'Highlight' },
  },
  '&:has(:focus-visible)': focusRing,
  '&:has(:disabled)': { borderColor: color.border, color: color.textMuted, cursor: 'not-allowed' },
  '& > span:first-of-type:not(.MuiRadio-root), & > .MuiRadio-root + span': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    flex: 1,
  },
  '& > input': { flexShrink: 0, width: 18, height: 18, margin: 0, outline: 'none' },
  // The card is the target, and wears the focus ring.
  '&& > .MuiButtonBase-root': { margin: -3, padding: 0, outline: 'none' },
});
