import { t } from '@houselights/contracts/i18n';
import type { Ending } from '@houselights/contracts/live';
import { CircleStop } from 'lucide-react';
import type { ReactNode } from 'react';
import { endingOf } from '../../live/Broadcaster/endingOf';
import { ConfirmModal } from '../ConfirmModal/ConfirmModal';
import type { ModalProps } from '../Dialog/Dialog';

export interface StopLiveModalProps extends ModalProps, Ending {
  /** The show's title. */
  title: string;
}

/** Use it before the header's Stop Live ends a show. */
export function StopLiveModal({ title, onClose, ...ending }: StopLiveModalProps): ReactNode {
  return (
    <ConfirmModal
      destructive
      icon={<CircleStop />}
      title={t('End “{title}”?', { title })}
      message={t('{whatHappens} The show cannot be started again.', {
        whatHappens: endingOf(ending),
      })}
      confirmLabel={t('End show')}
      cancelLabel={t('Not now')}
      onClose={onClose}
    />
  );
}
