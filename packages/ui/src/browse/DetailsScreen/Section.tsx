import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Heading } from '../../primitives';
import { GUTTER } from '../../theme';

const Root = styled('section')({ paddingInline: GUTTER, '& > h2': { marginBlock: '6px 16px' } });

/** A titled part of a page, in line with its shelves. */
export function Section({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <Root>
      {title && <Heading level={2}>{title}</Heading>}
      {children}
    </Root>
  );
}
