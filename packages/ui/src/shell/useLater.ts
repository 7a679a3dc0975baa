import { useEffect, useState } from 'react';

const AFTER_FIRST_LOAD_MS = 3000;

/**
 * A module that stays out of the first load. It is fetched soon after, so that it is there if the
 * connection goes, or at once when needed. Undefined until it has come. Keep `load` stable.
 */
export function useLater<T extends object>(load: () => Promise<T>, needed: boolean): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useEffect(() => {
    if (loaded) return;
    // A failure must not take the page down. The next need asks again.
    const fetch = (): void => void load().then(setLoaded, () => undefined);
    const timer = setTimeout(fetch, needed ? 0 : AFTER_FIRST_LOAD_MS);
    return () => clearTimeout(timer);
  }, [load, loaded, needed]);
  return loaded;
}
