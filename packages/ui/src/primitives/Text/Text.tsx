import { styled } from '@mui/material/styles';
import type { ElementType, HTMLAttributes, ReactNode, Ref } from 'react';
import { type, vars } from '../../theme';

const Typeset = styled('p')({
  margin: 0,
  overflowWrap: 'break-word',
  ...Object.fromEntries(
    Object.entries(type).map(([name, rules]) => [`&:where([data-type="${name}"])`, rules]),
  ),
  '&:is(h1, h2, h3)': { textWrap: 'balance' },
  '&[data-tone="muted"]': { color: vars.color.textMuted },
  '&[data-tone="accent"]': { color: vars.color.accent },
  '&[data-tone="danger"]': { color: vars.color.danger },
  '&[data-tone="success"]': { color: vars.color.success },
  '&[data-strong]': { fontWeight: 600 },
  '&[data-numeric]': { fontVariantNumeric: 'tabular-nums' },
  '&[data-align="center"]': { textAlign: 'center' },
  '&[data-align="end"]': { textAlign: 'end' },
});

export interface TextProps extends HTMLAttributes<HTMLElement> {
  /** A step of the type scale. */
  variant?: keyof typeof type;
  /** Its colour. Left out, it takes the surrounding one. */
  tone?: 'muted' | 'accent' | 'danger' | 'success';
  /** The element to render; a paragraph by default. */
  as?: ElementType;
  /** Semibold. */
  strong?: boolean;
  /** Figures of equal width, for money and time. */
  numeric?: boolean;
  /** How its lines are aligned. */
  align?: 'center' | 'end';
  /** Receives the element. */
  ref?: Ref<HTMLParagraphElement>;
}

/** Use it for all copy, so that sizes and colours stay on the scale. For titles, use Heading. */
export function Text({
  variant = 'body',
  tone,
  strong,
  numeric,
  align,
  ...rest
}: TextProps): ReactNode {
  return (
    <Typeset
      data-type={variant}
      data-tone={tone}
      data-strong={strong || undefined}
      data-numeric={numeric || undefined}
      data-align={align}
      {...rest}
    />
  );
}
