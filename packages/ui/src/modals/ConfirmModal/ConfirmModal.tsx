import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { Dialog, type DialogProps, type ModalProps } from '../Dialog/Dialog';

export interface ConfirmModalProps
  extends ModalProps, Pick<DialogProps, 'title' | 'message' | 'icon' | 'children'> {
  /** The label of the button that goes ahead. */
  confirmLabel: string;
  /** The label of the button that declines. */
  cancelLabel?: string;
  /** Marks what cannot be undone. */
  destructive?: boolean;
}

/** Use it to ask a yes-or-no question. */
export function ConfirmModal({
  confirmLabel,
  cancelLabel = t('Cancel'),
  destructive,
  onClose,
  ...rest
}: ConfirmModalProps): ReactNode {
  return (
    <Dialog
      {...rest}
      tone={destructive ? 'danger' : 'accent'}
      onDismiss={() => onClose('skip')}
      actions={
        <>
          <Button variant="secondary" onClick={() => onClose('reject')}>
            {cancelLabel}
          </Button>
          <Button variant={destructive ? 'danger' : 'primary'} onClick={() => onClose('success')}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
