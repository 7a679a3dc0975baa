import { t } from '@houselights/contracts/i18n';
import { BellOff, BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModalProps } from '../Dialog/Dialog';
import { NotificationModal } from '../NotificationModal/NotificationModal';

export interface ReminderModalProps extends ModalProps {
  /** What happened to the reminder. */
  change: 'added' | 'removed';
  /** The show's title. */
  title: string;
}

/** Use it when a show's reminder has been set or cleared. */
export function ReminderModal({ change, title, onClose }: ReminderModalProps): ReactNode {
  return change === 'added' ? (
    <NotificationModal
      icon={<BellRing />}
      title={t('Reminder Added')}
      message={t('We’ll email you before {title} starts.', { title })}
      onClose={onClose}
    />
  ) : (
    <NotificationModal
      icon={<BellOff />}
      title={t('Reminder Removed')}
      message={t('We won’t email you about {title}.', { title })}
      onClose={onClose}
    />
  );
}
