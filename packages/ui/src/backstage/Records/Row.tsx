import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Card, Stack, Text } from '../../primitives';
import { up, vars } from '../../theme';

const List = styled('ul')({ margin: 0, padding: 0, listStyle: 'none' });

const Root = styled('li')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '12px 16px',
  // Text's own rule breaks a long word only after it has widened the row.
  '&, & [data-type]': { overflowWrap: 'anywhere' },
  '& + &': { marginTop: 16, paddingTop: 16, borderTop: `1px solid ${vars.color.border}` },
  '& > [data-words]': { flex: '1 1 150px', [up.sm]: { flexBasis: 260 } },
});

export const Quotation = styled('blockquote')({
  margin: '6px 0',
  padding: '2px 0 2px 14px',
  borderLeft: `3px solid ${vars.color.borderStrong}`,
  whiteSpace: 'pre-wrap',
});

/** `bare` is for rows that already stand on a card. */
export function Rows({ bare, children }: { bare?: boolean; children: ReactNode }): ReactNode {
  const list = <List>{children}</List>;
  return bare ? list : <Card>{list}</Card>;
}

interface RowProps {
  picture?: ReactNode;
  title: ReactNode;
  badges?: ReactNode;
  detail?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Row({ picture, title, badges, detail, actions, children }: RowProps): ReactNode {
  return (
    <Root>
      {picture}
      <Stack data-words gap={1}>
        <Stack direction="row" gap={2} wrap style={{ rowGap: 2 }}>
          <Text strong>{title}</Text>
          {badges}
        </Stack>
        {detail && (
          <Text variant="small" tone="muted">
            {detail}
          </Text>
        )}
        {children}
      </Stack>
      {actions && (
        <Stack direction="row" gap={2} wrap>
          {actions}
        </Stack>
      )}
    </Root>
  );
}
