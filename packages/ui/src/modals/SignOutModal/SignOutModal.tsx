import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmModal } from '../ConfirmModal/ConfirmModal';
import type { ModalProps } from '../Dialog/Dialog';

export interface SignOutModalProps extends ModalProps {
  /** For someone with no account: the address with which they get back in. */
  guestEmail?: string;
}

/** Use it before signing out. */
export function SignOutModal({ guestEmail, onClose }: SignOutModalProps): ReactNode {
  return (
    <ConfirmModal
      icon={<LogOut />}
      title={t('Are you sure you want to log out?')}
      message={
        guestEmail
          ? t('To get your tickets back, log in with a link sent to {email}.', {
              email: guestEmail,
            })
          : hasTokens()
            ? t('Your tickets, favourites and wallet stay with your account.')
            : t('Your tickets and favourites stay with your account.')
      }
      confirmLabel={t('LOG OUT')}
      cancelLabel={t('CANCEL')}
      onClose={onClose}
    />
  );
}
