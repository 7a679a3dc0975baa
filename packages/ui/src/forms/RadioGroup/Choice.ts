import { styled } from '@mui/material/styles';
import { focusRing, transition, vars } from '../../theme';

const { color, radius } = vars;

/** A label around a native radio button or checkbox, drawn as a card. */
export const Choice = styled('label')({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  minHeight: 48,
  padding: '10px 14px',
  border: `1px solid ${color.borderStrong}`,
  borderRadius: radius.medium,
  backgroundColor: color.surface,
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  transition: transition('border-color', 'background-color'),
  '&:hover': { borderColor: color.text },
  '[aria-invalid="true"] &': { borderColor: color.danger },
  '&:has(:checked)': {
    borderColor: color.accent,
    backgroundColor: color.accentSoft,
    boxShadow: `inset 0 0 0 1px ${color.accent}`,
  },
  '&:has(:focus-visible)': focusRing,
  '&:has(:disabled)': { borderColor: color.border, color: color.textMuted, cursor: 'not-allowed' },
  '& > span:first-of-type': { display: 'grid', flex: 1 },
  '& input': { flexShrink: 0, width: 18, height: 18, margin: 0, outline: 'none' },
  '& input[type="radio"]': {
    appearance: 'none',
    border: `1.5px solid ${color.borderStrong}`,
    borderRadius: '50%',
    '&:checked': { border: `5px solid ${color.accent}` },
  },
});
