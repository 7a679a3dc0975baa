import { t } from '@houselights/contracts/i18n';
import type { Ending } from '@houselights/contracts/live';

/** What follows from ending a show now. */
export function endingOf({ state, ticketsSold, shortOfMinutes }: Ending): string {
  if (state !== 'live') {
    const refunds = ticketsSold > 0 ? ' Its tickets are refunded in full.' : '';
    return t('Nothing has been broadcast, so there will be no replay.{refunds}', { refunds });
  }
  const held = shortOfMinutes
    ? ` It has run for less than ${shortOfMinutes} minutes, so an admin will decide whether its tickets are refunded.`
    : '';
  return t('It ends for everyone, and what you have broadcast becomes the replay.{held}', { held });
}
