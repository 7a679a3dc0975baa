import { t } from '@houselights/contracts/i18n';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModalProps } from '../Dialog/Dialog';
import { NotificationModal } from '../NotificationModal/NotificationModal';

export interface InaccessibleModalProps extends ModalProps {
  /** A noun, such as "video" or "event". */
  what: string;
}

/** Use it when something is closed to this viewer. Go home on any outcome. */
export function InaccessibleModal({ what, onClose }: InaccessibleModalProps): ReactNode {
  return (
    <NotificationModal
      icon={<Lock />}
      title={`You don't have access to this ${what}`}
      message={t('Closing this takes you to the home page.')}
      onClose={onClose}
    />
  );
}
