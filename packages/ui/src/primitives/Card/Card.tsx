import { styled } from '@mui/material/styles';
import type { ElementType, HTMLAttributes, ReactNode } from 'react';
import { up, vars } from '../../theme';

const Root = styled('div')({
  minWidth: 0,
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.large,
  backgroundColor: vars.color.surface,
  '&:where([data-padding="compact"])': { padding: 16, borderRadius: vars.radius.medium },
  '&:where([data-padding="roomy"])': { padding: 20, [up.sm]: { padding: 28 } },
  '&:where([data-tone="raised"])': { backgroundColor: vars.color.raised },
});

export interface CardProps extends HTMLAttributes<HTMLElement> {
  /** The space inside it. */
  padding?: 'none' | 'compact' | 'roomy';
  /** `raised` is for a card that stands on another surface. */
  tone?: 'surface' | 'raised';
  /** The element to render. */
  as?: ElementType;
}

/** Use it to gather one subject, such as a form or a summary. Artwork needs no card. */
export function Card({ padding = 'roomy', tone = 'surface', ...rest }: CardProps): ReactNode {
  return <Root data-padding={padding} data-tone={tone} {...rest} />;
}
