import { useCancellation } from '@houselights/features/subscription';
import { CancelSubscriptionModal, type ModalProps } from '@houselights/ui/modals';
import type { ReactNode } from 'react';

export default function CancelSubscription(props: ModalProps): ReactNode {
  return <CancelSubscriptionModal {...props} {...useCancellation()} />;
}
