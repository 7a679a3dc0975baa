import { t } from '@houselights/contracts/i18n';
import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import { hostingDoor } from '../../plans/hostingDoor';
import { Button } from '../../primitives';
import { useSite } from '../../theme';
import { Dialog, type ModalProps } from '../Dialog/Dialog';

/** Use it when someone may not stream. It links to the plans, or to what else this site asks of a host, and that closes it with `success`. */
export function NeedSubscribeModal({ onClose }: ModalProps): ReactNode {
  const { title, message, way } = hostingDoor(useSite()) ?? {
    title: t('You need subscription to start stream'),
    message: t('Every plan lets you go live, host events and watch subscriber shows.'),
    way: { href: '/upgrade', label: t('Upgrade') },
  };
  return (
    <Dialog
      icon={<Gem />}
      title={title}
      message={message}
      onDismiss={() => onClose('skip')}
      actions={
        <>
          <Button variant="secondary" onClick={() => onClose('reject')}>
            {way ? t('Not now') : t('Close')}
          </Button>
          {way && (
            <Button href={way.href} onClick={() => onClose('success')}>
              {way.label}
            </Button>
          )}
        </>
      }
    />
  );
}
