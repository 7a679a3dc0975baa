import type { Instant } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';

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

// Making a formatter costs far more than using one, and a list makes the same one for every row.
const formatters = new Map<string, Intl.DateTimeFormat>();

/** An instant in US English, or an empty string if it is not one. */
export function formatInstant(instant: Instant, format: TimeFormat, timeZone: string): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  const key = format + timeZone;
  const formatter =
    formatters.get(key) ?? new Intl.DateTimeFormat('en-US', { ...FORMATS[format], timeZone });
  formatters.set(key, formatter);
  // Engines disagree on the space before AM and PM.
  return formatter.format(date).replace(/\s/g, ' ');
}

/** Such as "5 min ago", or null from a week on, when a date says more. */
export function formatAge(ageMs: number): string | null {
  const minutes = Math.floor(ageMs / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes < 1) return 'just now';
  if (hours < 1) return t('{minutes} min ago', { minutes });
  if (days < 1) return `${hours} h ago`;
  if (days === 1) return '1 day ago';
  return days < 7 ? t('{days} days ago', { days }) : null;
}
