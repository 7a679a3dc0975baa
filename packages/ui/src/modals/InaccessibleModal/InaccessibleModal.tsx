import { t } from '@houselights/contracts/i18n';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModalProps } from '../Dialog/Dialog';
import { NotificationModal } from '../NotificationModal/NotificationModal';

export interface InaccessibleModalProps extends ModalProps {
  /** "video" or "event", which are translated, or a noun of your own. */
  what: string;
}

function titleFor(what: string): string {
  if (what === 'video') return t("You don't have access to this video");
  if (what === 'event') return t("You don't have access to this event");
  return t("You don't have access to this {what}", { what });
}

/** Use it when something is closed to this viewer. Go home on any outcome. */
export function InaccessibleModal({ what, onClose }: InaccessibleModalProps): ReactNode {
  return (
    <NotificationModal
      icon={<Lock />}
      title={titleFor(what)}
      message={t('Closing this takes you to the home page.')}
      onClose={onClose}
    />
  );
}
