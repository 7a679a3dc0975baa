import { styled } from '@mui/material/styles';
import { type } from '../../theme';

/** Sets fields side by side for as long as each has room. */
export const FieldRow = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 12.5rem), 1fr))',
  alignItems: 'start',
  gap: '20px 16px',
});

export const Fieldset = styled('fieldset')({
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
  '& > legend': { ...type.small, marginBottom: 6, padding: 0, fontWeight: 560 },
});
