import { useFacebookLogin } from '@houselights/features/social';
import { NeedAuthModal, type ModalProps } from '@houselights/ui/modals';
import type { ReactNode } from 'react';

export default function NeedAuth({ onClose }: ModalProps): ReactNode {
  const { onFacebook } = useFacebookLogin();
  const connect = (): void => {
    onClose('success');
    onFacebook();
  };
  return <NeedAuthModal onClose={onClose} onFacebook={connect} />;
}
