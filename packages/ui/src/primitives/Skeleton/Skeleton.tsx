import { keyframes, styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { vars } from '../../theme';

const breathe = keyframes({ '50%': { opacity: 0.5 } });

const Root = styled('span')({
  display: 'block',
  maxWidth: '100%',
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.raised,
  animation: `${breathe} 1600ms ease-in-out infinite`,
  '&[data-shape="text"]': { height: '1lh', scale: '1 0.7', borderRadius: vars.radius.small },
  '&[data-shape="circle"]': { aspectRatio: '1', borderRadius: '50%' },
});

export interface SkeletonProps {
  /** `text` is as tall as one line of the surrounding type. */
  shape?: 'text' | 'block' | 'circle';
  /** In pixels, or any CSS length. */
  width?: number | string;
  /** In pixels, or any CSS length. */
  height?: number | string;
  /** A block's shape, such as `16 / 9`. */
  ratio?: string;
}

/** Use it while something loads, at the size that the thing will have, so that nothing moves. */
export function Skeleton({ shape = 'text', width, height, ratio }: SkeletonProps): ReactNode {
  return <Root aria-hidden data-shape={shape} style={{ width, height, aspectRatio: ratio }} />;
}
