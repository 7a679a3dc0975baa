import { t } from '@houselights/contracts/i18n';
import type { EventValues } from '@houselights/contracts/schemas/hosting';
import { Temporal } from '@js-temporal/polyfill';
import { refuse } from '../../platform/http';

type When = Pick<EventValues, 'date' | 'time' | 'timezone'>;

/** Intl also takes abbreviations such as CST and IST, and guesses which is meant. */
export function isIanaZone(name: string): boolean {
  try {
    return (
      /\/|^(UTC|GMT)$/.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
    );
  } catch {
    return false;
  }
}

/** `MM/DD/YYYY` as `YYYY-MM-DD`. Anything else is left for the field's rule to judge. */
export function isoDate(date: string): string {
  const [, month = '', day = '', year] = /^\s*(\d\d?)\/(\d\d?)\/(\d{4})\s*$/.exec(date) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : date;
}

/** The instant at which the zone's clocks show that time: the first, if they show it twice. */
export function instantOf({ date, time, timezone }: When): Date {
  if (!isIanaZone(timezone)) {
    const message = t(
      '{timezone} can mean more than one place. Give an IANA zone, such as America/Chicago.',
      { timezone },
    );
    throw refuse.invalid(message, { timezone: message });
  }
  const wanted = Temporal.PlainDateTime.from(`${date}T${time}`);
  const found = wanted.toZonedDateTime(timezone, { disambiguation: 'earlier' });
  if (!found.toPlainDateTime().equals(wanted)) {
    const message = t(
      'The clocks in {timezone} go forward on {date} and skip {time}. Choose another time.',
      { timezone: timezone.replaceAll('_', ' '), date, time },
    );
    throw refuse.invalid(message, { time: message });
  }
  return new Date(found.epochMilliseconds);
}

export function wallClock(instant: Date, timezone: string): When {
  const local = Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(
    timezone,
  );
  return {
    date: local.toPlainDate().toString(),
    time: local.toPlainTime().toString({ smallestUnit: 'minute' }),
    timezone,
  };
}
