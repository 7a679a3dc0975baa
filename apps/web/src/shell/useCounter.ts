import type { Counter } from '@houselights/features/checkout';
import { useSite } from '@houselights/ui/theme';
import { useLocation } from 'react-router-dom';

/** What every paying page tells its feature. */
export function useCounter(): Counter {
  const { pathname, search } = useLocation();
  return { address: pathname + search, payments: useSite().payments };
}
