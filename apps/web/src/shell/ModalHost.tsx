import type { ModalRequest } from '@houselights/contracts/modals';
import { useShownModal } from '@houselights/features/modals';
import { modalsByKind, type ModalProps } from '@houselights/ui/modals';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** A modal that needs more than its request's props is joined to its feature in `./modals`. */
const MODALS: Record<ModalRequest['kind'], ComponentType<never>> = {
  ...modalsByKind,
  cancelSubscription: lazy(() => import('./modals/CancelSubscription')),
  externalWallet: lazy(() => import('./modals/ExternalWallet')),
  needAuth: lazy(() => import('./modals/NeedAuth')),
  report: lazy(() => import('./modals/Report')),
  socialConnecting: lazy(() => import('./modals/SocialConnecting')),
  twoFactor: lazy(() => import('./modals/TwoFactor')),
};

export default function ModalHost(): ReactNode {
  const { modal, end } = useShownModal();
  if (!modal) return null;
  const Modal = MODALS[modal.kind] as ComponentType<ModalProps>;
  return (
    <Suspense>
      <Modal key={modal.id} {...modal.props} onClose={end} />
    </Suspense>
  );
}
