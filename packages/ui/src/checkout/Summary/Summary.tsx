import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { type, vars } from '../../theme';

const List = styled('dl')({
  display: 'grid',
  gap: 10,
  '& > div': {
    ...type.small,
    display: 'flex',
    alignItems: 'baseline',
    justifyContent: 'space-between',
    gap: 16,
  },
  '& dt': { flexShrink: 0, color: vars.color.textMuted },
  '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums', overflowWrap: 'anywhere' },
  '& > div:last-of-type': {
    paddingTop: 12,
    borderTop: `1px dashed ${vars.color.borderStrong}`,
    '& dt': { color: vars.color.text, fontWeight: 600 },
    '& dd': type.heading,
  },
});

/** A receipt's lines by their labels; the last is the total. Empty ones are left out. */
export function Summary({ lines }: { lines: Record<string, ReactNode> }): ReactNode {
  return (
    <List>
      {Object.entries(lines).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </List>
  );
}
