import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { Card, Heading, Stack, Text } from '../../primitives';
import { up } from '../../theme';

const Root = styled('section')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '16px 48px',
  [up.lg]: { gridTemplateColumns: '280px minmax(0, 1fr)' },
});

export interface AccountSectionProps {
  /** The subject. */
  title: string;
  /** What it is for, in a sentence. */
  lead: string;
  /** Goes on a card. */
  children: ReactNode;
}

/** Use it for one subject of a settings page: words on one side, controls on the other. */
export function AccountSection({ title, lead, children }: AccountSectionProps): ReactNode {
  const id = useId();
  return (
    <Root aria-labelledby={id}>
      <Stack gap={1}>
        <Heading id={id} level={2} variant="subheading">
          {title}
        </Heading>
        <Text variant="small" tone="muted">
          {lead}
        </Text>
      </Stack>
      <Card>
        <Stack gap={5}>{children}</Stack>
      </Card>
    </Root>
  );
}
