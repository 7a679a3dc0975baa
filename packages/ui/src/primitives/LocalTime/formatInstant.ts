import type { Instant } from '@houselights/contracts/api';
import { dateFormat, relativeFormat } from '@houselights/contracts/formats';
import { SOURCE_LANGUAGE, t, voice } from '@houselights/contracts/i18n';

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;
const DAY = { month: 'short', day: 'numeric' } as const;

const FORMATS = {
  date: { ...DAY, year: 'numeric' },
  dateTime: { ...DAY, year: 'numeric', ...CLOCK },
  showtime: { weekday: 'short', ...DAY, ...CLOCK },
  showtimeZoned: { weekday: 'short', ...DAY, ...CLOCK, timeZoneName: 'short' },
  time: CLOCK,
  month: { month: 'short' },
  day: { day: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;
export type TimeFormat = keyof typeof FORMATS;

/** An instant in the language in use, or an empty string if it is not one. */
export function formatInstant(instant: Instant, format: TimeFormat, timeZone: string): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  const formatter = dateFormat({ ...FORMATS[format], timeZone });
  // Engines disagree on the space before AM and PM.
  return formatter.format(date).replace(/\s/g, ' ');
}

function ago(count: number, unit: Intl.RelativeTimeFormatUnit): string {
  if (voice().language !== SOURCE_LANGUAGE) {
    return relativeFormat({ style: unit === 'day' ? 'long' : 'short' }).format(-count, unit);
  }
  // The site's English abbreviates without a full stop, and writes hours as "h".
  return relativeFormat({ style: 'short' })
    .format(-count, unit)
    .replace('hr', 'h')
    .replace('.', '');
}

/** Such as "5 min ago", or null from a week on, when a date says more. */
export function formatAge(ageMs: number): string | null {
  const minutes = Math.floor(ageMs / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes < 1) return t('just now');
  if (hours < 1) return ago(minutes, 'minute');
  if (days < 1) return ago(hours, 'hour');
  return days < 7 ? ago(days, 'day') : null;
}
