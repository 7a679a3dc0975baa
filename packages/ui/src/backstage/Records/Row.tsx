import { styled } from '@mui/material/styles';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';
import { Card, Stack, Text } from '../../primitives';
import { vars } from '../../theme';

const Frame = styled('div')({ containerType: 'inline-size' });

/** In rem, so that large text stacks a row's cells as a phone does. */
const NARROW = '@container (max-width: 36rem)';

const Grid = styled(Table)({ [NARROW]: { '&, & > tbody': { display: 'block' } } });

const Root = styled(TableRow)({
  '& > *': { paddingInline: 0, fontVariantNumeric: 'normal' },
  '& > th + td': { width: 0, paddingInlineStart: 16, whiteSpace: 'nowrap' },
  '&:first-of-type > *': { paddingTop: 0 },
  '&:last-of-type > *': { paddingBottom: 0, borderBottom: 0 },
  [NARROW]: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '12px 16px',
    '& + &': { marginTop: 16, paddingTop: 16, borderTop: `1px solid ${vars.color.border}` },
    '&& > *': { display: 'block', padding: 0, border: 0 },
    '& > th, & > [colspan]': { flex: '1 1 12rem' },
    // The buttons always take a line of their own, so that they stand in the same place in every row.
    '& > th + td': { flexBasis: '100%', width: 'auto', whiteSpace: 'normal' },
  },
});

const Subject = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '12px 16px',
  '& > :last-child': { flex: '1 1 9rem' },
  // Text's own rule breaks a long word only after it has widened the row.
  '&, & .MuiTypography-root': { overflowWrap: 'anywhere' },
});

const Actions = styled('div')({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: 8,
  '& > *': { flexShrink: 0, maxWidth: '100%' },
  [NARROW]: { flexWrap: 'wrap', justifyContent: 'flex-start' },
});

export const Quotation = styled('blockquote')({
  margin: '6px 0',
  paddingBlock: 2,
  // Physical, so that the rule is mirrored with the page and not with the words quoted.
  paddingLeft: 14,
  borderLeft: `3px solid ${vars.color.borderStrong}`,
  whiteSpace: 'pre-wrap',
});

/** A table of Row. `bare` is for one that already stands on a card. */
export function Rows({ bare, children }: { bare?: boolean; children: ReactNode }): ReactNode {
  const table = (
    <Frame>
      <Grid>
        <TableBody>{children}</TableBody>
      </Grid>
    </Frame>
  );
  return bare ? table : <Card>{table}</Card>;
}

interface RowProps {
  picture?: ReactNode;
  title: ReactNode;
  badges?: ReactNode;
  detail?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One record, which heads its row, so that a screen reader names it with each of its buttons. */
export function Row({ picture, title, badges, detail, actions, children }: RowProps): ReactNode {
  return (
    <Root>
      <TableCell {...(actions ? { component: 'th', scope: 'row' } : { colSpan: 2 })}>
        <Subject>
          {picture}
          <Stack gap={1}>
            <Stack direction="row" gap={2} wrap style={{ rowGap: 2 }}>
              <Text strong dir="auto">
                {title}
              </Text>
              {badges}
            </Stack>
            {detail && (
              <Text variant="small" tone="muted">
                {detail}
              </Text>
            )}
            {children}
          </Stack>
        </Subject>
      </TableCell>
      {actions && (
        <TableCell>
          <Actions>{actions}</Actions>
        </TableCell>
      )}
    </Root>
  );
}
