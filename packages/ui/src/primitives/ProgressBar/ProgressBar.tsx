import LinearProgress from '@mui/material/LinearProgress';
import type { ReactNode } from 'react';

export interface ProgressBarProps {
  /** How much is done, from 0 to 100. Leave it out while that is unknown. */
  value?: number;
  /** What is under way, for a screen reader. */
  label: string;
  /** Lets `styled` place it. */
  className?: string;
}

/** Use it for work that takes a while and can be measured, such as an upload. For a short wait, use a Spinner. */
export function ProgressBar({ value, label, className }: ProgressBarProps): ReactNode {
  const known = value !== undefined && !Number.isNaN(value);
  return (
    <LinearProgress
      aria-label={label}
      className={className}
      variant={known ? 'determinate' : 'indeterminate'}
      // Rounded down, so that it says 100 only when all is done.
      value={known ? Math.floor(Math.min(100, Math.max(0, value))) : undefined}
    />
  );
}
