import { t } from '@houselights/contracts/i18n';
import type { ModalOutcome } from '@houselights/contracts/modals';
import MuiDialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import { styled } from '@mui/material/styles';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Heading, IconButton, Stack, Text } from '../../primitives';
import { down, sizes, up, vars } from '../../theme';
import { Emblem } from './Emblem';

const Root = styled(MuiDialog)({
  '& .MuiDialog-paper': {
    '--side': '28px',
    '--end': '28px',
    gap: 20,
    width: `${sizes.form / 16}rem`,
    padding: '28px var(--side) var(--end)',
    outline: 'none',
    // Not `anywhere`, which lets a column shrink until our own words break.
    overflowWrap: 'break-word',
    // Keeps the focused field clear of the footer.
    scrollPaddingBlock: '1rem 10rem',
    '& > *, & > form > *': { flexShrink: 0 },
    // A form gives up its box, so that its footer can stick anywhere along the dialog.
    '& > form': { display: 'contents' },
    '&:has(> [data-footer], > form > [data-footer]:not(:empty))': { paddingBottom: 0 },
    '& > [data-footer], & > form > [data-footer]': {
      position: 'sticky',
      bottom: 0,
      zIndex: 2,
      gap: 12,
      margin: '-8px calc(-1 * var(--side)) 0',
      padding: '12px var(--side) var(--end)',
      backgroundColor: vars.color.surface,
      containerType: 'scroll-state',
      '@container scroll-state(stuck: bottom)': {
        '&::before': {
          content: '""',
          position: 'absolute',
          inset: '0 0 auto',
          borderTop: `1px solid ${vars.color.border}`,
        },
      },
    },
  },
  [down.sm]: {
    '& .MuiDialog-container': { alignItems: 'flex-end' },
    '& .MuiDialog-paper': {
      '--side': '20px',
      '--end': 'max(20px, env(safe-area-inset-bottom))',
      width: '100%',
      maxWidth: 'none',
      maxHeight: 'calc(100% - 24px)',
      margin: 0,
      paddingTop: 24,
      borderWidth: '1px 0 0',
      borderBottomLeftRadius: 0,
      borderBottomRightRadius: 0,
    },
  },
});

const Close = styled(IconButton)({ '&&': { position: 'absolute', top: 12, right: 12 } });

// Equal halves where both labels fit, and one above the other where they do not.
const Actions = styled(DialogActions)({
  '& > *': { flex: '1 0 100%', [up.sm]: { flex: '1 1 0', minWidth: 'fit-content' } },
});

export interface DialogProps {
  /** The question or the news. */
  title: string;
  /** A sentence or two under the title. */
  message?: ReactNode;
  /** Stands above the title. */
  icon: ReactNode;
  /** The icon's colour. */
  tone?: 'accent' | 'danger' | 'success';
  /** Called by Escape, the backdrop and the close button. Without it, the dialog cannot be dismissed. */
  onDismiss?: () => void;
  /** Buttons, the main one last. They stay in view while the rest scrolls. */
  actions?: ReactNode;
  /** Anything between the message and the buttons. A Form's own buttons become the footer. */
  children?: ReactNode;
}

/** Use it for a decision that cannot wait. It is open while rendered, traps the focus and gives it back, and is a sheet on phones. */
export function Dialog({
  title,
  message,
  icon,
  tone,
  onDismiss,
  actions,
  children,
}: DialogProps): ReactNode {
  const id = useId();
  return (
    <Root
      open
      aria-labelledby={`${id}title`}
      aria-describedby={message ? id : undefined}
      onClose={() => onDismiss?.()}
    >
      <Emblem data-tone={tone}>{icon}</Emblem>
      <Stack gap={2} aria-live="polite">
        <Heading id={`${id}title`} level={2}>
          {title}
        </Heading>
        {message && (
          <Text id={id} tone="muted">
            {message}
          </Text>
        )}
      </Stack>
      {children}
      {actions && <Actions data-footer>{actions}</Actions>}
      {onDismiss && (
        <Close label={t('Close')} onClick={() => onDismiss()}>
          <X />
        </Close>
      )}
    </Root>
  );
}

/** What every queued modal takes. */
export interface ModalProps {
  /** Called with `success` (confirmed), `reject` (declined), `resolved` (acknowledged) or `skip` (dismissed). */
  onClose: (outcome: ModalOutcome) => void;
}
