import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { Check, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from '../../primitives';
import { Dialog, type ModalProps } from '../Dialog/Dialog';
import { NotificationModal } from '../NotificationModal/NotificationModal';

export interface SocialConnectingModalProps extends ModalProps {
  /** `idle` and `busy` both show that it is connecting. */
  submission: Submission;
}

/** Use it while Facebook's own window is open, and for its answer. */
export function SocialConnectingModal({
  submission,
  onClose,
}: SocialConnectingModalProps): ReactNode {
  const onDismiss = (): void => onClose('skip');
  if (submission.status === 'failed') {
    return (
      <NotificationModal
        icon={<Unplug />}
        tone="danger"
        title={t('Facebook didn’t connect')}
        message={submission.message}
        onClose={onClose}
      />
    );
  }
  if (submission.status === 'succeeded') {
    return (
      <Dialog
        icon={<Check />}
        tone="success"
        title={t('Connected')}
        message={t('Logging you in.')}
        onDismiss={onDismiss}
      />
    );
  }
  return (
    <Dialog
      icon={<Spinner />}
      title={t('Connecting to Facebook')}
      message={t('Finish logging in, in the window that opened.')}
      onDismiss={onDismiss}
    />
  );
}
