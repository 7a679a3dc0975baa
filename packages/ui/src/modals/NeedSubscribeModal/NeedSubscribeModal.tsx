import { t } from '@houselights/contracts/i18n';
import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { Dialog, type ModalProps } from '../Dialog/Dialog';

/** Use it when streaming needs a plan. Upgrade is a link to `/upgrade`, and closes with `success`. */
export function NeedSubscribeModal({ onClose }: ModalProps): ReactNode {
  return (
    <Dialog
      icon={<Gem />}
      title={t('You need subscription to start stream')}
      message={t('Every plan lets you go live, host events and watch subscriber shows.')}
      onDismiss={() => onClose('skip')}
      actions={
        <>
          <Button variant="secondary" onClick={() => onClose('reject')}>
            {t('Not now')}
          </Button>
          <Button href="/upgrade" onClick={() => onClose('success')}>
            {t('Upgrade')}
          </Button>
        </>
      }
    />
  );
}
