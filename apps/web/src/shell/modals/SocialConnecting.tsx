import { useFacebookLogin } from '@houselights/features/social';
import { SocialConnectingModal, type ModalProps } from '@houselights/ui/modals';
import type { ReactNode } from 'react';

export default function SocialConnecting(props: ModalProps): ReactNode {
  return <SocialConnectingModal {...props} submission={useFacebookLogin().connection} />;
}
