import type { Instant } from '@houselights/contracts/api';
import { CARD_WAIT_MAX_DAYS, type Renewal } from '@houselights/contracts/plans';

/** A card's dates may stray from ours by days, as months differ. A gift is a month at the least. */
const STRAY_MS = 7 * 24 * 3_600_000;

/** Whether a card is charged while time that the fan has already is still running. */
export const billsDuringGift = ({ method, at }: Renewal, accessEnds: Instant): boolean =>
  method === 'card' && Date.parse(accessEnds) - Date.parse(at) > STRAY_MS;

/** The last day that a card's first payment can wait for, if the paid time lasts beyond it. */
export function cardWaitsUntil(
  accessEnds: Instant | null | undefined,
  nowMs: number | null,
): Instant | null {
  if (!accessEnds || nowMs === null) return null;
  const lastMs = nowMs + CARD_WAIT_MAX_DAYS * 24 * 3_600_000;
  return Date.parse(accessEnds) > lastMs ? new Date(lastMs).toISOString() : null;
}
