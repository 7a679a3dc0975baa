import { styled } from '@mui/material/styles';
import { type, vars } from '../theme';

export const Specimens = styled('ul')({
  ...type.caption,
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(120px, 1fr))',
  gap: 16,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& li': { display: 'grid', gap: 2, alignContent: 'start' },
  '& i': {
    height: 56,
    marginBottom: 4,
    border: `1px solid ${vars.color.border}`,
    borderRadius: vars.radius.medium,
  },
  '& small': { ...type.caption, color: vars.color.textMuted },
});

export const Table = styled('table')({
  ...type.small,
  width: '100%',
  borderCollapse: 'collapse',
  fontVariantNumeric: 'tabular-nums',
  '& th, & td': {
    padding: '10px 16px 10px 0',
    borderBottom: `1px solid ${vars.color.border}`,
    textAlign: 'start',
  },
  '& th': { fontWeight: 600 },
  '& small': {
    ...type.caption,
    display: 'block',
    color: vars.color.textMuted,
    whiteSpace: 'nowrap',
  },
});
