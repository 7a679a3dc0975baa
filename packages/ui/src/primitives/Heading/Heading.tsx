import type { ReactNode } from 'react';
import { Text, type TextProps } from '../Text/Text';

const USUAL = { 1: 'title', 2: 'heading', 3: 'subheading', 4: 'subheading' } as const;

export interface HeadingProps extends Omit<TextProps, 'as'> {
  /** Its rank in the page's outline, which also picks its size unless `variant` is given. */
  level: 1 | 2 | 3 | 4;
}

/** Use it to title a page or a section. Choose `level` by the outline and `variant` by the look. */
export function Heading({ level, variant = USUAL[level], ...rest }: HeadingProps): ReactNode {
  return <Text as={`h${level}`} variant={variant} {...rest} />;
}
