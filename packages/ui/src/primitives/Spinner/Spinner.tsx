import { keyframes, styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { translucent } from '../../theme';

const turn = keyframes({ to: { transform: 'rotate(1turn)' } });

const Ring = styled('span')({
  display: 'inline-block',
  flexShrink: 0,
  borderRadius: '50%',
  borderStyle: 'solid',
  borderColor: translucent('currentColor', 25),
  borderTopColor: 'currentColor',
  animation: `${turn} 800ms linear infinite`,
});

export interface SpinnerProps {
  /** Its width in pixels. */
  size?: number;
  /** What is being waited for. Leave it out where text beside the spinner already says so. */
  label?: string;
}

/** Use it for a wait whose result has no shape yet. Where the shape is known, use a Skeleton. */
export function Spinner({ size = 24, label }: SpinnerProps): ReactNode {
  return (
    <Ring
      {...(label ? { role: 'status', 'aria-label': label } : { 'aria-hidden': true })}
      style={{ width: size, height: size, borderWidth: Math.max(2, Math.round(size / 12)) }}
    />
  );
}
