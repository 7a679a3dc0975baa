import type { Instant } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { CalendarX, Check, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, formatInstant, Spinner } from '../../primitives';
import { useDisplay } from '../../theme';
import { Dialog, type DialogProps, type ModalProps } from '../Dialog/Dialog';

export interface CancelSubscriptionModalProps extends ModalProps {
  /** `none` is for someone with nothing to cancel. After a failure, go back to `confirm`. */
  step: 'confirm' | 'canceling' | 'canceled' | 'none';
  /** When the time paid for runs out. */
  accessEnds: Instant | null;
  /** Called to go ahead; the modal stays open. */
  onConfirm: () => void;
}

/** Use it for the whole of a cancellation, from the question to the answer. */
export function CancelSubscriptionModal({
  step,
  accessEnds,
  onConfirm,
  onClose,
}: CancelSubscriptionModalProps): ReactNode {
  const until = formatInstant(accessEnds ?? '', 'date', useDisplay().timeZone ?? 'UTC');
  const kept = until
    ? t('You keep everything until {date}, and won’t be charged again.', { date: until })
    : t('You keep everything until the time that you paid for ends, and won’t be charged again.');
  const ok = (
    <Button key="ok" autoFocus onClick={() => onClose('resolved')}>
      {t('OK')}
    </Button>
  );
  const steps: Record<typeof step, DialogProps> = {
    confirm: {
      icon: <CalendarX />,
      tone: 'danger',
      title: t('Cancel your subscription?'),
      message: kept,
      actions: (
        <>
          <Button variant="secondary" onClick={() => onClose('reject')}>
            {t('Keep my plan')}
          </Button>
          <Button variant="danger" onClick={() => onConfirm()}>
            {t('Cancel subscription')}
          </Button>
        </>
      ),
    },
    canceling: {
      icon: <Spinner />,
      title: t('Canceling Subscription'),
      message: t('Do not refresh page'),
      onDismiss: undefined,
    },
    canceled: {
      icon: <Check />,
      tone: 'success',
      title: t('Subscription successfully canceled'),
      message: kept,
      actions: ok,
    },
    none: { icon: <Info />, title: t("You don't have active subscription"), actions: ok },
  };
  return <Dialog onDismiss={() => onClose('skip')} {...steps[step]} />;
}
