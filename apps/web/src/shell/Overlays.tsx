import { useShownModal } from '@houselights/features/modals';
import { usePanels } from '@houselights/features/panels';
import { useToasts } from '@houselights/features/toasts';
import { lazy, Suspense, useState, type ReactNode } from 'react';

const SearchHost = lazy(() => import('./SearchHost'));
const MoreHost = lazy(() => import('./MoreHost'));
const AccountHost = lazy(() => import('./AccountHost'));
const ModalHost = lazy(() => import('./ModalHost'));
const ToastHost = lazy(() => import('./ToastHost'));

/** Loads its child when first needed, then keeps it, so that it can close with its animation. */
function OnDemand({ needed, children }: { needed: boolean; children: ReactNode }): ReactNode {
  const [wasNeeded, setWasNeeded] = useState(false);
  if (needed && !wasNeeded) setWasNeeded(true);
  return wasNeeded && <Suspense>{children}</Suspense>;
}

/** Whatever opens over a page. None of it is in the first load. */
export function Overlays(): ReactNode {
  const { shown, close } = usePanels();
  return (
    <>
      <OnDemand needed={shown === 'search'}>
        <SearchHost open={shown === 'search'} onClose={close} />
      </OnDemand>
      <OnDemand needed={shown === 'more'}>
        <MoreHost open={shown === 'more'} onClose={close} />
      </OnDemand>
      <OnDemand needed={shown === 'account'}>
        <AccountHost open={shown === 'account'} onClose={close} />
      </OnDemand>
      <OnDemand needed={useShownModal().modal !== undefined}>
        <ModalHost />
      </OnDemand>
      <OnDemand needed={useToasts().toasts.length > 0}>
        <ToastHost />
      </OnDemand>
    </>
  );
}
