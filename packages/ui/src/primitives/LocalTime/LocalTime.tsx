import type { Instant } from '@houselights/contracts/api';
import type { ReactNode } from 'react';
import { useDisplay } from '../../theme';
import { formatAge, formatInstant, type TimeFormat } from './formatInstant';
import { useNow } from './useNow';

export interface LocalTimeProps {
  /** The moment to show. An invalid one shows nothing. */
  instant: Instant;
  /** `showtime` gives weekday, day and time; `relative` gives "5 min ago" for a week, then the date. */
  format?: TimeFormat | 'relative';
  /** The zone to use until the viewer's is known, such as the host's. */
  fallbackZone?: string;
}

function Age({ instant, otherwise }: { instant: Instant; otherwise: string }): ReactNode {
  const nowMs = useNow(30_000);
  return (nowMs === null ? null : formatAge(nowMs - Date.parse(instant))) ?? otherwise;
}

/** Use it for every date and time, so that it is in the viewer's zone and safe to render on a server. */
export function LocalTime({
  instant,
  format = 'date',
  fallbackZone = 'UTC',
}: LocalTimeProps): ReactNode {
  const zone = useDisplay().timeZone ?? fallbackZone;
  const text = formatInstant(instant, format === 'relative' ? 'date' : format, zone);
  if (!text) return null;
  return (
    // Safari words some dates differently from the server. The key redraws them in the viewer's zone.
    <time key={zone} dateTime={instant} suppressHydrationWarning>
      {format === 'relative' ? <Age instant={instant} otherwise={text} /> : text}
    </time>
  );
}
