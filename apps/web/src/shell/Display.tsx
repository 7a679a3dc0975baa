import { DisplayProvider } from '@houselights/ui/theme';
import type { ReactNode } from 'react';

/** Gives every price and time the viewer's currency and zone. */
export function Display({ children }: { children: ReactNode }): ReactNode {
  return <DisplayProvider>{children}</DisplayProvider>;
}
