import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Heading } from '../../primitives';
import { GUTTER, sizes } from '../../theme';

const Root = styled('section')({ paddingInline: GUTTER, '& > h2': { marginBlock: '6px 16px' } });

/** The place of a video's comments, which come last since they load after the page. */
export const Discussion = styled('div')({
  boxSizing: 'content-box',
  maxWidth: sizes.prose,
  minWidth: 0,
  paddingInline: GUTTER,
});

/** A titled part of a page, in line with its shelves. */
export function Section({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <Root>
      {title && <Heading level={2}>{title}</Heading>}
      {children}
    </Root>
  );
}
