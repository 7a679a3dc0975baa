import Snackbar from '@mui/material/Snackbar';
import type { ReactElement, ReactNode } from 'react';

interface StackedSnackbarProps {
  onEscape: () => void;
  children: ReactElement;
}

/** Left to place themselves, several Snackbars would cover each other. */
export function StackedSnackbar({ onEscape, children }: StackedSnackbarProps): ReactNode {
  return (
    <Snackbar
      open
      style={{ position: 'static', maxWidth: '100%', transform: 'none' }}
      onClose={(_, reason) => reason === 'escapeKeyDown' && onEscape()}
    >
      {children}
    </Snackbar>
  );
}
