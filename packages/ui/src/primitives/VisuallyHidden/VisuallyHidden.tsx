import { styled } from '@mui/material/styles';
import type { ElementType, HTMLAttributes, ReactNode } from 'react';

const Root = styled('span')({
  position: 'absolute',
  width: 1,
  height: 1,
  margin: -1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});

export interface VisuallyHiddenProps extends HTMLAttributes<HTMLElement> {
  /** The element to render. */
  as?: ElementType;
}

/** Use it to tell a screen reader what others learn from colour, position or an icon. */
export function VisuallyHidden(props: VisuallyHiddenProps): ReactNode {
  return <Root {...props} />;
}
