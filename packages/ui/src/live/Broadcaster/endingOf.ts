import { t } from '@houselights/contracts/i18n';
import type { Ending } from '@houselights/contracts/live';

/** What follows from ending a show now. */
export function endingOf({ state, ticketsSold, shortOfMinutes }: Ending): string {
  if (state !== 'live')
    return ticketsSold > 0
      ? t(
          'Nothing has been broadcast, so there will be no replay. Its tickets are refunded in full.',
        )
      : t('Nothing has been broadcast, so there will be no replay.');
  return shortOfMinutes
    ? t(
        'It ends for everyone, and what you have broadcast becomes the replay. It has run for less than {minutes, plural, one {# minute} other {# minutes}}, so an admin will decide whether its tickets are refunded.',
        { minutes: shortOfMinutes },
      )
    : t('It ends for everyone, and what you have broadcast becomes the replay.');
}
