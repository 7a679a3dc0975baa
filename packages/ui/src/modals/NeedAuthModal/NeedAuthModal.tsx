import { t } from '@houselights/contracts/i18n';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { FacebookButton } from '../../accounts/FacebookButton/FacebookButton';
import { Button } from '../../primitives';
import { Dialog, type ModalProps } from '../Dialog/Dialog';

export interface NeedAuthModalProps extends ModalProps {
  /** Starts Facebook login. */
  onFacebook: () => void;
}

/** Use it when a guest tries something that needs an account. LOG IN and SIGNUP are links, and close with `success`. */
export function NeedAuthModal({ onClose, onFacebook }: NeedAuthModalProps): ReactNode {
  return (
    <Dialog
      icon={<Ticket />}
      title={t('Please log in to continue')}
      message={t('We’ll bring you straight back here.')}
      onDismiss={() => onClose('skip')}
      actions={
        <>
          <Button variant="secondary" href="/signup" onClick={() => onClose('success')}>
            {t('SIGNUP')}
          </Button>
          <Button href="/login" onClick={() => onClose('success')}>
            {t('LOG IN')}
          </Button>
        </>
      }
    >
      <FacebookButton onClick={onFacebook} />
    </Dialog>
  );
}
