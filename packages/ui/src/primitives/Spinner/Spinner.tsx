import CircularProgress from '@mui/material/CircularProgress';
import type { ReactNode } from 'react';

/** MUI draws the ring in a box this wide, and takes its thickness in the same units. */
const BOX = 44;

export interface SpinnerProps {
  /** Its width in pixels. */
  size?: number;
  /** What is being waited for. Leave it out where text beside the spinner already says so. */
  label?: string;
}

/** Use it for a wait whose result has no shape yet. Where the shape is known, use a Skeleton. */
export function Spinner({ size = 24, label }: SpinnerProps): ReactNode {
  return (
    <CircularProgress
      {...(label ? { role: 'status', 'aria-label': label } : { 'aria-hidden': true })}
      color="inherit"
      size={size}
      thickness={(Math.max(2, Math.round(size / 12)) * BOX) / size}
    />
  );
}
