import { t } from '@houselights/contracts/i18n';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { Dialog, type DialogProps, type ModalProps } from '../Dialog/Dialog';

export interface NotificationModalProps
  extends ModalProps, Partial<Pick<DialogProps, 'title' | 'icon' | 'tone'>> {
  /** The news. */
  message: string;
}

/** Use it for news that must be acknowledged. For anything lighter, use a toast. */
export function NotificationModal({
  title = t('Notification'),
  icon = <Info />,
  onClose,
  ...rest
}: NotificationModalProps): ReactNode {
  return (
    <Dialog
      {...rest}
      title={title}
      icon={icon}
      onDismiss={() => onClose('skip')}
      actions={
        <Button autoFocus onClick={() => onClose('resolved')}>
          {t('OK')}
        </Button>
      }
    />
  );
}
