import MuiBadge from '@mui/material/Badge';
import type { ReactNode } from 'react';

/** MUI's root wraps the thing that a badge hangs on, and ours has none. */
const ALONE = { root: ({ children }: { children?: ReactNode }) => children };
/** MUI hides a badge from screen readers, since the control that it hangs on says the same. */
const READ_OUT = { badge: { 'aria-hidden': undefined } };

export interface BadgeProps {
  /** `overlay` and `solid` stand on artwork; `live` is only for what is on air now. */
  tone?:
    'neutral' | 'accent' | 'solid' | 'success' | 'warning' | 'danger' | 'info' | 'overlay' | 'live';
  /** A word or two, with an optional icon. */
  children: ReactNode;
}

/** Use it for a short status or fact. It cannot be pressed. */
export function Badge({ tone = 'neutral', children }: BadgeProps): ReactNode {
  return (
    <MuiBadge
      data-tone={tone}
      badgeContent={children}
      max={Infinity}
      showZero
      slots={ALONE}
      slotProps={READ_OUT}
    />
  );
}
