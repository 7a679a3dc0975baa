import { useCurrency } from '@houselights/features/currency';
import { usePrices } from '@houselights/features/prices';
import { DisplayProvider } from '@houselights/ui/theme';
import type { ReactNode } from 'react';

/** Gives every price and time the viewer's currency and zone. */
export function Display({ children }: { children: ReactNode }): ReactNode {
  const { currency } = useCurrency();
  return (
    <DisplayProvider currency={currency} prices={usePrices()}>
      {children}
    </DisplayProvider>
  );
}
