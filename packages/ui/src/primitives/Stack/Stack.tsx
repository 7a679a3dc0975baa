import { styled } from '@mui/material/styles';
import type { CSSProperties, ElementType, HTMLAttributes, ReactNode } from 'react';
import { GRID_PX } from '../../theme/tokens';

const Root = styled('div')({
  display: 'flex',
  minWidth: 0,
  '&:where(ul, ol)': { margin: 0, padding: 0, listStyle: 'none' },
});

export interface StackProps extends HTMLAttributes<HTMLElement> {
  /** The space between children, in steps of 4 px. */
  gap?: number;
  /** A row centres its children vertically unless `align` says otherwise. */
  direction?: 'column' | 'row';
  /** Alignment across the direction. */
  align?: CSSProperties['alignItems'];
  /** Alignment along the direction. */
  justify?: CSSProperties['justifyContent'];
  /** Lets a row break into lines. */
  wrap?: boolean;
  /** The element to render. */
  as?: ElementType;
}

/** Use it to space things in a column or a row on the 4 px grid, instead of giving them margins. */
export function Stack({
  gap = 4,
  direction = 'column',
  align = direction === 'row' ? 'center' : undefined,
  justify,
  wrap,
  style,
  ...rest
}: StackProps): ReactNode {
  return (
    <Root
      style={{
        gap: gap * GRID_PX,
        flexDirection: direction,
        alignItems: align,
        justifyContent: justify,
        flexWrap: wrap ? 'wrap' : undefined,
        ...style,
      }}
      {...rest}
    />
  );
}
