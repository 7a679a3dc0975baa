import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { BadgeProps } from '../../primitives';
import { type } from '../../theme';

const Label = styled('span', { name: 'MuiBadge', slot: 'Badge' })({
  ...type.caption,
  alignItems: 'center',
});

/** Badge's look, from the same entry of the theme. MUI's component would nearly double what a tile costs to draw. */
export function Badge({ tone = 'neutral', children }: BadgeProps): ReactNode {
  return <Label data-tone={tone}>{children}</Label>;
}
