import Typography from '@mui/material/Typography';
import type { ElementType, HTMLAttributes, ReactNode, Ref } from 'react';
import type { type } from '../../theme';
import { TYPOGRAPHY_VARIANTS } from '../../theme/typography';

const COLORS = {
  muted: 'textSecondary',
  accent: 'primary',
  danger: 'error',
  warning: 'warning',
  success: 'success',
} as const;

export interface TextProps extends HTMLAttributes<HTMLElement> {
  /** A step of the type scale. */
  variant?: keyof typeof type;
  /** Its colour. Left out, it takes the surrounding one. */
  tone?: 'muted' | 'accent' | 'danger' | 'warning' | 'success';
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
  as = 'p',
  strong,
  numeric,
  align,
  ...rest
}: TextProps): ReactNode {
  return (
    <Typography
      component={as}
      variant={TYPOGRAPHY_VARIANTS[variant]}
      align={align === 'end' ? undefined : align}
      data-align={align}
      data-strong={strong || undefined}
      data-numeric={numeric || undefined}
      {...rest}
      color={tone && COLORS[tone]}
    />
  );
}
