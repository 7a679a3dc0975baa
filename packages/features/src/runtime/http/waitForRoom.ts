import type { Refusal } from '@houselights/contracts/api';
import { CallFailed } from './CallFailed';

const USUAL_WAIT_S = 10;

/** How long the server asks a viewer to wait for room. Undefined for any other failure. */
export function waitForRoomMs(error: unknown): number | undefined {
  if (!(error instanceof CallFailed) || error.reason !== 'houseFull') return undefined;
  return ((error.body as Partial<Refusal>).details?.retryAfterS ?? USUAL_WAIT_S) * 1000;
}
