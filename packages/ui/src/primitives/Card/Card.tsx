import MuiCard from '@mui/material/Card';
import type { ElementType, HTMLAttributes, ReactNode } from 'react';

export interface CardProps extends HTMLAttributes<HTMLElement> {
  /** The space inside it. */
  padding?: 'none' | 'compact' | 'roomy';
  /** `raised` is for a card that stands on another surface. */
  tone?: 'surface' | 'raised';
  /** The element to render. */
  as?: ElementType;
}

/** Use it to gather one subject, such as a form or a summary. Artwork needs no card. */
export function Card({
  padding = 'roomy',
  tone = 'surface',
  as = 'div',
  ...rest
}: CardProps): ReactNode {
  return <MuiCard component={as} data-padding={padding} data-tone={tone} {...rest} />;
}
