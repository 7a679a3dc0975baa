import Tooltip from '@mui/material/Tooltip';
import type { ReactNode } from 'react';

const INSIDE_WINDOW = {
  popper: { modifiers: [{ name: 'preventOverflow', options: { padding: 8 } }] },
};

/** It hangs on a box over the control. Wrapped around the control on arrival, it would remount it and drop the focus. */
export function Bubble({ text }: { text: string }): ReactNode {
  return (
    <Tooltip
      open
      title={text}
      describeChild
      disableHoverListener
      disableFocusListener
      disableTouchListener
      slotProps={INSIDE_WINDOW}
    >
      <span style={{ position: 'absolute', inset: 0, pointerEvents: 'none' }} />
    </Tooltip>
  );
}
