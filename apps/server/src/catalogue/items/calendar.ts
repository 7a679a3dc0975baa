import { t } from '@houselights/contracts/i18n';
import { REMINDER_LEAD_MINUTES } from '@houselights/contracts/live';
import { playPath } from '@houselights/contracts/paths';
import type { Site } from '@houselights/contracts/site';
import { startOfSecond } from 'date-fns/startOfSecond';
import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import type { ItemRecord } from './records';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';
export const CALENDAR_FILE = 'show.ics';
/** A show states no end, but a calendar needs one. */
const ASSUMED_LENGTH_MS = 90 * 60 * 1000;

/** Folding its lines is slow, and a crowd's receipts of one second all carry the same file. */
let latest = { of: '', file: '' };

/** An entry that replaces any earlier one for the same show. */
export function calendarFile(
  site: Site,
  { id, title, description, createdAt, show }: ItemRecord,
  now: Date,
): string {
  const start = show?.startsAt ?? now;
  const url = site.url + playPath({ kind: 'program', _id: id });
  const event = {
    id,
    sequence: Math.max(0, Math.floor((now.getTime() - createdAt.getTime()) / 1000)),
    stamp: startOfSecond(now),
    start,
    end: new Date(start.getTime() + ASSUMED_LENGTH_MS),
    summary: title,
    description: `${description}\n\n${url}`.trim(),
    url,
    status: show?.state === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    alarms: [
      {
        type: ICalAlarmType.display,
        trigger: REMINDER_LEAD_MINUTES * 60,
        description: t('The show is about to start.'),
      },
    ],
  };
  const data = { prodId: { company: site.name, product: 'Shows' }, events: [event] };
  const of = JSON.stringify(data);
  if (latest.of !== of) latest = { of, file: ical(data).toString() };
  return latest.file;
}
