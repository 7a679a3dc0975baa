import { styled } from '@mui/material/styles';
import { sizes, vars } from '../../theme';

export const Field = styled('input')({
  flex: 1,
  minWidth: 0,
  height: sizes.target,
  paddingInline: 14,
  border: `1px solid ${vars.color.borderStrong}`,
  borderRadius: sizes.target / 2,
  backgroundColor: vars.color.background,
  color: vars.color.text,
  font: 'inherit',
  outlineOffset: -1,
  // An empty field has no direction of its own.
  '&:placeholder-shown': { direction: 'inherit', textAlign: 'start', textOverflow: 'ellipsis' },
  '&::placeholder': { color: vars.color.textMuted },
});

/** What takes the place of the messages while it is open. */
export const Pane = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 16,
  padding: 16,
  overflowY: 'auto',
});
