import { DEFAULT_CURRENCY, type Currency, type Prices } from '@houselights/contracts/prices';
import {
  createContext,
  startTransition,
  use,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';

export interface Display {
  /** The viewer's currency, in which prices are also shown, approximately. */
  currency: Currency;
  /** Prices of the token and BNB in the site's currency, or null until they are known. */
  prices: Prices | null;
  /** An IANA zone. Null on the server and while hydrating; then the browser's, unless one is given. */
  timeZone: string | null;
  /** Stops the clock at this many milliseconds since 1970, for stories and tests. */
  frozenAtMs: number | null;
}

const GUEST: Display = {
  currency: DEFAULT_CURRENCY,
  prices: null,
  timeZone: null,
  frozenAtMs: null,
};

const DisplayContext = createContext(GUEST);

const never = () => () => undefined;

/** False on the server and in the render that hydrates its HTML. React takes the render after that in slices. */
export function useHydrated(): boolean {
  let isServerHtml = false;
  // Both snapshots are the same, since a difference would be rendered in one piece.
  useSyncExternalStore(
    never,
    () => null,
    () => ((isServerHtml = true), null),
  );
  const [hydrated, setHydrated] = useState(!isServerHtml);
  useEffect(() => {
    if (!hydrated) startTransition(() => setHydrated(true));
  }, [hydrated]);
  return hydrated;
}

/** How this viewer sees money and time. */
export function useDisplay(): Display {
  return use(DisplayContext);
}

export interface DisplayProviderProps extends Partial<Display> {
  /** The app. */
  children: ReactNode;
}

/**
 * Supplies what differs between viewers of one cached page. It holds the values back until
 * hydration is over, so they may come straight from storage.
 */
export function DisplayProvider({
  currency = DEFAULT_CURRENCY,
  prices = null,
  timeZone = null,
  frozenAtMs = null,
  children,
}: DisplayProviderProps): ReactNode {
  const hydrated = useHydrated();
  const display = useMemo(() => {
    if (!hydrated) return GUEST;
    const zone = timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
    return { currency, prices, frozenAtMs, timeZone: zone === 'Etc/Unknown' ? 'UTC' : zone };
  }, [hydrated, currency, prices, timeZone, frozenAtMs]);
  // Every price and date on the page follows, so React may take that in slices.
  return <DisplayContext value={useDeferredValue(display)}>{children}</DisplayContext>;
}
