import MuiSkeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';

const VARIANTS = { text: 'text', block: 'rounded', circle: 'circular' } as const;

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
  return (
    <MuiSkeleton
      aria-hidden
      data-shape={shape}
      variant={VARIANTS[shape]}
      width={width}
      height={height ?? (ratio && 'auto')}
      style={{ aspectRatio: ratio }}
    />
  );
}
