import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { type, vars } from '../../theme';
import { Figure } from '../../wallet/Figure/Figure';

const List = styled('dl')({
  containerType: 'inline-size',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 10,
  '& > div': {
    ...type.small,
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'baseline',
    justifyContent: 'space-between',
    columnGap: 16,
  },
  '& dt': { color: vars.color.textMuted },
  // Words wrap beside their label; a figure that does not fit there takes a line of its own.
  '& dd': {
    flex: '1 1 min-content',
    maxWidth: '100%',
    textAlign: 'end',
    fontVariantNumeric: 'tabular-nums',
    overflowWrap: 'break-word',
  },
  '& > div:last-of-type': {
    paddingTop: 12,
    borderTop: `1px dashed ${vars.color.borderStrong}`,
    '& dt': { color: vars.color.text, fontWeight: 600 },
    '& dd': { ...type.heading, flexBasis: 'auto' },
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
              <dd>{typeof value === 'string' ? <Figure>{value}</Figure> : value}</dd>
            </div>
          ),
      )}
    </List>
  );
}
