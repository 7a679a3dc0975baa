import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmModal } from '../ConfirmModal/ConfirmModal';
import type { ModalProps } from '../Dialog/Dialog';

/** Use it before signing out. */
export function SignOutModal({ onClose }: ModalProps): ReactNode {
  return (
    <ConfirmModal
      icon={<LogOut />}
      title={t('Are you sure you want to log out?')}
      message={
        hasTokens()
          ? t('Your tickets, favourites and wallet stay with your account.')
          : t('Your tickets and favourites stay with your account.')
      }
      confirmLabel={t('LOG OUT')}
      cancelLabel={t('CANCEL')}
      onClose={onClose}
    />
  );
}
