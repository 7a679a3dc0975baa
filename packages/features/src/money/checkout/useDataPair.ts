import type { Loadable } from '@houselights/contracts/api';
import { useData } from '../../runtime/resources';

/** @deprecated Use `useData` from `resources`, which names the two parts. */
export function useDataPair<T>(address: string | null): [Loadable<T>, () => void] {
  const { value, onRetry } = useData<T>(address);
  return [value, onRetry];
}
