import { createContext, use, useEffect, useEffectEvent } from 'react';

/** The entry of the browser's history that is shown. */
export interface Visit {
  /** What was remembered under this name before Back, Forward or a reload led here again. */
  recall(name: string): number | undefined;
  remember(name: string, value: number): void;
  /** Makes Back call `close` instead of leaving the page, until the function that it gives is called. */
  catchBack(close: () => void): () => void;
}

/** Provide it around the pages, so that shelves and lists keep their place, and Back closes what lies over them. */
export const VisitContext = createContext<Visit | null>(null);

export function useCloseOnBack(open: boolean, onClose: () => void): void {
  const catchBack = use(VisitContext)?.catchBack;
  const close = useEffectEvent(() => onClose());
  useEffect(() => (open ? catchBack?.(() => close()) : undefined), [open, catchBack]);
}
