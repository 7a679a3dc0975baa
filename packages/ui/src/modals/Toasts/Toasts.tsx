import type { Toast } from '@houselights/contracts/modals';
import { keyframes, styled } from '@mui/material/styles';
import { CircleCheck, Info, X, CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../primitives';
import { FLOATING_SHADOW, sizes, type, up, vars } from '../../theme';

const { color, radius } = vars;
const ICONS = { success: CircleCheck, error: CircleAlert, info: Info };
const rise = keyframes({ from: { opacity: 0, translate: '0 12px' } });

const Root = styled('div')({
  position: 'fixed',
  inset: `auto 16px ${sizes.mobileNav + 16}px`,
  zIndex: 1400,
  display: 'grid',
  justifyItems: 'center',
  gap: 8,
  pointerEvents: 'none',
  [up.md]: { bottom: 28 },
});

const Slip = styled('div')({
  ...type.small,
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  width: `min(100%, ${sizes.form}px)`,
  padding: '8px 8px 8px 16px',
  border: `1px solid ${color.border}`,
  borderRadius: radius.medium,
  backgroundColor: color.raised,
  boxShadow: FLOATING_SHADOW,
  pointerEvents: 'auto',
  animation: `${rise} 200ms ease-out`,
  '& > span': { flex: 1, overflowWrap: 'anywhere' },
  '& > svg': { color: color.info },
  '&[data-tone="success"] > svg': { color: color.success },
  '&[data-tone="error"] > svg': { color: color.danger },
});

export interface ToastsProps {
  /** Oldest first. Whoever owns the list removes each when its time is up. */
  toasts: readonly Toast[];
  /** Called with the id of a toast that was closed by hand. */
  onDismiss: (id: string) => void;
}

/** Use it for brief news of an action. Keep it mounted while empty, so that screen readers hear what arrives. */
export function Toasts({ toasts, onDismiss }: ToastsProps): ReactNode {
  return (
    <Root aria-live="polite">
      {toasts.map(({ id, tone, message }) => {
        const Icon = ICONS[tone];
        return (
          <Slip key={id} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
            <Icon size={20} />
            <span>{message}</span>
            <IconButton size="small" label="Dismiss" onClick={() => onDismiss(id)}>
              <X />
            </IconButton>
          </Slip>
        );
      })}
    </Root>
  );
}
