import type { Instant } from '../api';
import { dateFormat } from '../formats';
import { SOURCE_LANGUAGE, t, voice } from '../i18n';

export interface Start {
  startsAt: Instant;
  /** The show's own, as an IANA name. */
  timeZone: string;
}

/** A zone's IANA name is English, so other languages get the name that `Intl` has for it. */
function zoneName(timeZone: string, at: Date): string {
  const parts =
    voice().language === SOURCE_LANGUAGE
      ? []
      : dateFormat({ timeZone, timeZoneName: 'long' }).formatToParts(at);
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone.replaceAll('_', ' ');
}

export function startInWords({ startsAt, timeZone }: Start): string {
  const at = new Date(startsAt);
  const dateAndTime = dateFormat({ timeZone, dateStyle: 'full', timeStyle: 'short' }).format(at);
  return t('{dateAndTime} ({timeZone})', { dateAndTime, timeZone: zoneName(timeZone, at) });
}
