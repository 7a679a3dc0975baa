import type { AccessWindow } from '@houselights/contracts/accessWindow';
import type { Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { LocalTime, Stack, Text } from '../../primitives';
import { useNow } from '../../primitives/LocalTime/useNow';
import { vars } from '../../theme';
import { rich } from '../../theme/rich';

const MINUTE_MS = 60_000;
/** From here on it is a warning, and counts minutes. */
const SOON_MINUTES = 120;
const HOURS_UP_TO = 72;

function timeLeft(minutes: number, date: ReactNode): ReactNode {
  const hours = Math.floor(minutes / 60);
  if (minutes < SOON_MINUTES)
    return rich('{minutes, plural, one {# minute} other {# minutes}} left to watch, until {date}', {
      minutes,
      date,
    });
  if (hours <= HOURS_UP_TO)
    return rich('{hours, plural, one {# hour} other {# hours}} left to watch, until {date}', {
      hours,
      date,
    });
  return rich('{days, plural, one {# day} other {# days}} left to watch, until {date}', {
    days: Math.floor(hours / 24),
    date,
  });
}

/** What so many hours will mean, before they have begun. */
export function hoursToCome(hours: number, item: Item): string {
  return item.kind === 'program' && item.state !== 'replay'
    ? t(
        'After the show, its replay is open to you for {hours, plural, one {# hour} other {# hours}}.',
        { hours },
      )
    : t('Yours for {hours, plural, one {# hour} other {# hours}} from when you first press play.', {
        hours,
      });
}

export interface AccessNoteProps {
  /** The viewer's hours. */
  accessWindow: AccessWindow;
  /** What they are for. */
  item: Item;
}

/** Use it to show a rental or a replay window running out. It keeps itself up to date. */
export function AccessNote({ accessWindow: { hours, endsAt }, item }: AccessNoteProps): ReactNode {
  const nowMs = useNow(15_000);
  if (nowMs === null) return null;
  const minutes = endsAt ? Math.ceil((Date.parse(endsAt) - nowMs) / MINUTE_MS) : Infinity;
  const date = endsAt && <LocalTime instant={endsAt} format="showtime" />;
  const isSoon = minutes > 0 && minutes < SOON_MINUTES;
  return (
    <Stack direction="row" gap={2} align="start">
      <Hourglass
        size={16}
        aria-hidden
        style={{
          flexShrink: 0,
          marginTop: 3,
          color: isSoon ? vars.color.accent : vars.color.textMuted,
        }}
      />
      <Text variant="small" tone={isSoon ? 'accent' : 'muted'} strong={isSoon}>
        {!date
          ? hoursToCome(hours, item)
          : minutes > 0
            ? timeLeft(minutes, date)
            : rich('Your time to watch ran out on {date}.', { date })}
      </Text>
    </Stack>
  );
}
