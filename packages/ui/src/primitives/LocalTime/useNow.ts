import { useEffect, useState } from 'react';
import { useDisplay, useHydrated } from '../../theme';

/** The time in milliseconds, renewed at an interval. Null on the server and while hydrating. */
export function useNow(intervalMs: number): number | null {
  const { frozenAtMs } = useDisplay();
  const hydrated = useHydrated();
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    if (frozenAtMs !== null) return;
    const timer = setInterval(() => setNowMs(Date.now()), intervalMs);
    return () => clearInterval(timer);
  }, [frozenAtMs, intervalMs]);
  return hydrated ? (frozenAtMs ?? nowMs) : null;
}
