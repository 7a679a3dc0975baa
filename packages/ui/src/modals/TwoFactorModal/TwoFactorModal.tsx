import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { type, vars } from '../../theme';
import { Dialog, type ModalProps } from '../Dialog/Dialog';
import { TwoFactorForm, type CodeEntry } from './TwoFactorForm';

const Purpose = styled('p')({
  ...type.small,
  margin: 0,
  padding: 12,
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.medium,
  // An address has no place to break.
  overflowWrap: 'anywhere',
});

export interface TwoFactorModalProps extends ModalProps, CodeEntry {
  /** What the code confirms, such as a withdrawal's amount and address. */
  purpose?: string;
}

/** Use it to ask for a second factor: at sign-in, at a password reset or to confirm a payment. */
export function TwoFactorModal({ onClose, purpose, ...entry }: TwoFactorModalProps): ReactNode {
  const [backup, setBackup] = useState(false);
  const source =
    entry.provider === 'EMAIL'
      ? t('Enter the code that we just emailed you.')
      : t('Enter the code from your authenticator app.');
  return (
    <Dialog
      icon={<ShieldCheck />}
      title={t('Confirm it’s you')}
      message={backup ? undefined : source}
      onDismiss={() => onClose('skip')}
    >
      {purpose && <Purpose>{purpose}</Purpose>}
      <TwoFactorForm {...entry} backup={backup} onBackup={setBackup} autoFocus />
    </Dialog>
  );
}
