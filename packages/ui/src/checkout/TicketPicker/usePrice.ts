import type { Loadable } from '@houselights/contracts/api';
import type { Quote } from '@houselights/contracts/checkout';
import type { SaleOffer } from '@houselights/contracts/offers';
import { useEffect, useEffectEvent, useState } from 'react';
import { useNow } from '../../primitives';

/** This device's clock may be ahead of the server's, so it asks until the sale has opened. */
const ASK_AGAIN_MS = 5000;

interface Shown {
  /** The last one stays while the next loads, so that the page holds still. */
  price: Quote | null;
  /** Null until the clock is known. */
  secondsLeft: number | null;
}

/** The price to show. It also asks for a new one when an offer's sale is due to open. */
export function usePrice(
  quote: Loadable<Quote>,
  offers: SaleOffer[],
  onRequote: () => void,
): Shown {
  const nowMs = useNow(1000);
  const [price, setPrice] = useState<Quote | null>(null);
  const latest = quote.status === 'loading' ? price : quote.status === 'ready' ? quote.data : null;
  if (latest !== price) setPrice(latest);

  const opensAtMs = offers.flatMap(({ state, onSaleFrom }) =>
    state === 'notYet' && onSaleFrom ? Date.parse(onSaleFrom) : [],
  );
  const overdueMs = nowMs === null ? -1 : nowMs - Math.min(...opensAtMs);
  const round = overdueMs < 0 ? null : Math.floor(overdueMs / ASK_AGAIN_MS);
  const ask = useEffectEvent(() => onRequote());
  useEffect(() => {
    if (round !== null) ask();
  }, [round]);

  const leftMs = latest && nowMs !== null ? Date.parse(latest.expiresAt) - nowMs : null;
  return { price: latest, secondsLeft: leftMs === null ? null : Math.ceil(leftMs / 1000) };
}
