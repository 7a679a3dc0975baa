import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, type ModalProps } from '../Dialog/Dialog';
import { TwoFactorForm, type CodeEntry } from './TwoFactorForm';

export interface TwoFactorModalProps extends ModalProps, CodeEntry {}

/** Use it to ask for a second factor: at sign-in, at a password reset or to confirm a payment. */
export function TwoFactorModal({ onClose, ...entry }: TwoFactorModalProps): ReactNode {
  return (
    <Dialog
      icon={<ShieldCheck />}
      title="Confirm it’s you"
      message={
        entry.provider === 'EMAIL'
          ? 'Enter the code that we just emailed you.'
          : 'Enter the code from your authenticator app.'
      }
      onDismiss={() => onClose('skip')}
    >
      <TwoFactorForm {...entry} allowBackup autoFocus />
    </Dialog>
  );
}
