import { styled } from '@mui/material/styles';
import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { translucent, vars } from '../../theme';
import { Text } from '../Text/Text';

const Root = styled('div')({
  display: 'grid',
  justifyItems: 'center',
  gap: 8,
  maxWidth: 440,
  margin: '0 auto',
  padding: '48px 16px',
  textAlign: 'center',
  overflowWrap: 'anywhere',
});

const Lamp = styled('div')({
  display: 'grid',
  placeItems: 'center',
  width: 64,
  height: 64,
  marginBottom: 16,
  borderRadius: '50%',
  color: vars.color.accent,
  backgroundColor: translucent('currentColor', 12),
  boxShadow: `0 0 0 10px ${translucent('currentColor', 5)}`,
  '& svg': { width: 28, height: 28, strokeWidth: 1.6 },
  '&[data-tone="danger"]': { color: vars.color.danger },
});

const Actions = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  gap: 12,
  marginTop: 16,
});

export interface EmptyStateProps {
  /** What the situation is, in a few words. */
  title: string;
  /** Why, or what would change it. */
  message?: ReactNode;
  /** An empty seat by default. */
  icon?: ReactNode;
  /** The next step: a Button or two. */
  action?: ReactNode;
  /** The icon's colour. */
  tone?: 'accent' | 'danger';
  /** Makes the title a heading of this rank, where it is all that a page or section holds. */
  level?: 1 | 2 | 3;
}

/** Use it where a list or a page has nothing to show, and offer the next step. */
export function EmptyState({
  title,
  message,
  icon = <Armchair />,
  action,
  tone,
  level,
}: EmptyStateProps): ReactNode {
  return (
    <Root>
      <Lamp data-tone={tone}>{icon}</Lamp>
      <Text as={level ? `h${level}` : 'p'} variant={level === 1 ? 'title' : 'heading'}>
        {title}
      </Text>
      {message && <Text tone="muted">{message}</Text>}
      {action && <Actions>{action}</Actions>}
    </Root>
  );
}
