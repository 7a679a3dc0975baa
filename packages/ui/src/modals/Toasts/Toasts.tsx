import { t } from '@houselights/contracts/i18n';
import type { Toast } from '@houselights/contracts/modals';
import Alert from '@mui/material/Alert';
import { styled } from '@mui/material/styles';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../primitives';
import { useLater } from '../../shell/useLater';
import { sizes, up } from '../../theme';
import { slip } from '../../theme/components/floating';

const loadSnackbar = () => import('./StackedSnackbar');

const Root = styled('div')({
  position: 'fixed',
  inset: `auto 16px ${sizes.mobileNav + 16}px`,
  zIndex: 1400,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  gap: 8,
  pointerEvents: 'none',
  [up.lg]: { bottom: 28 },
  // A dialog's buttons are at its foot.
  'body:has([aria-modal=true]) &': { top: 16, bottom: 'auto' },
  '& .MuiAlert-root': { ...slip, pointerEvents: 'auto' },
  '& .MuiAlert-action': { margin: 0 },
});

export interface ToastsProps {
  /** Oldest first. Whoever owns the list removes each when its time is up. */
  toasts: readonly Toast[];
  /** Called with the id of a toast that was closed by its button or by Escape. */
  onDismiss: (id: string) => void;
}

/** Use it for brief news of an action. Keep it mounted while empty, so that screen readers hear what arrives. */
export function Toasts({ toasts, onDismiss }: ToastsProps): ReactNode {
  const later = useLater(loadSnackbar, toasts.length > 0);
  return (
    <Root aria-live="polite">
      {toasts.map(({ id, tone, message }) => {
        const alert = (
          <Alert
            key={id}
            severity={tone}
            role={tone === 'error' ? 'alert' : 'none'}
            action={
              <IconButton size="small" label={t('Dismiss')} onClick={() => onDismiss(id)}>
                <X />
              </IconButton>
            }
          >
            {message}
          </Alert>
        );
        // A toast may be telling of a lost connection, so it never waits for a script.
        if (!later) return alert;
        return (
          <later.StackedSnackbar key={id} onEscape={() => onDismiss(id)}>
            {alert}
          </later.StackedSnackbar>
        );
      })}
    </Root>
  );
}
