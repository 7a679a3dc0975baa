import type { ModalOutcome } from '@houselights/contracts/modals';
import MuiDialog from '@mui/material/Dialog';
import { styled } from '@mui/material/styles';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Heading, IconButton, Stack, Text } from '../../primitives';
import { down, sizes, up } from '../../theme';
import { Emblem } from './Emblem';

const Root = styled(MuiDialog)({
  '& .MuiDialog-paper': {
    gap: 20,
    width: sizes.form,
    padding: 28,
    outline: 'none',
    overflowWrap: 'anywhere',
  },
  [down.sm]: {
    '& .MuiDialog-container': { alignItems: 'flex-end' },
    '& .MuiDialog-paper': {
      width: '100%',
      maxWidth: 'none',
      maxHeight: 'calc(100% - 24px)',
      margin: 0,
      padding: '24px 20px max(20px, env(safe-area-inset-bottom))',
      borderWidth: '1px 0 0',
      borderBottomLeftRadius: 0,
      borderBottomRightRadius: 0,
    },
  },
});

const Close = styled(IconButton)({ position: 'absolute', top: 12, right: 12 });

const Actions = styled('div')({
  display: 'grid',
  gap: 12,
  marginTop: 4,
  [up.sm]: { gridAutoFlow: 'column', gridAutoColumns: '1fr' },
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
  /** Buttons, the main one last. */
  actions?: ReactNode;
  /** Anything between the message and the buttons. */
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
      {actions && <Actions>{actions}</Actions>}
      {onDismiss && (
        <Close label="Close" onClick={() => onDismiss()}>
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
