import type { Instant } from '@houselights/contracts/api';
import type { Renewal } from '@houselights/contracts/plans';

/** A card's dates may stray from ours by days, as months differ. A gift is a month at the least. */
const STRAY_MS = 7 * 24 * 3_600_000;

/** Whether a card is charged while time that the fan has already is still running. */
export const billsDuringGift = ({ method, at }: Renewal, accessEnds: Instant): boolean =>
  method === 'card' && Date.parse(accessEnds) - Date.parse(at) > STRAY_MS;
