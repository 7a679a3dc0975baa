import { useCodeEntry } from '@houselights/features/twoFactor';
import { TwoFactorModal, type TwoFactorModalProps } from '@houselights/ui/modals';
import type { ReactNode } from 'react';

export default function TwoFactor(
  props: Pick<TwoFactorModalProps, 'provider' | 'purpose' | 'onClose'>,
): ReactNode {
  return <TwoFactorModal {...props} {...useCodeEntry()} />;
}
