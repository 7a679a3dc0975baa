import { useShownModal } from '@houselights/features/modals';
import { usePanels } from '@houselights/features/panels';
import { useToasts } from '@houselights/features/toasts';
import { Toasts } from '@houselights/ui/modals';
import { lazy, Suspense, useState, type ReactNode } from 'react';

const SearchHost = lazy(() => import('./SearchHost'));
const MoreHost = lazy(() => import('./MoreHost'));
const AccountHost = lazy(() => import('./AccountHost'));
const ModalHost = lazy(() => import('./ModalHost'));

/** Loads its child when first needed, then keeps it, so that it can close with its animation. */
function OnDemand({ needed, children }: { needed: boolean; children: ReactNode }): ReactNode {
  const [wasNeeded, setWasNeeded] = useState(false);
  if (needed && !wasNeeded) setWasNeeded(true);
  return wasNeeded && <Suspense>{children}</Suspense>;
}

/** Whatever opens over a page. Only the toasts are in the first load, since they must be able to tell of a lost connection. */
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
      <Toasts {...useToasts()} />
    </>
  );
}
