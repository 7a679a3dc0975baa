import { embedCodesPath } from '@houselights/contracts/embeds';
import { t } from '@houselights/contracts/i18n';
import { figuresPath } from '@houselights/contracts/insight';
import { lineUpPath } from '@houselights/contracts/lineUps';
import type { HostedEvent } from '@houselights/contracts/live';
import { writeToHoldersPath } from '@houselights/contracts/mailings';
import { offersPath } from '@houselights/contracts/offers';
import { playPath } from '@houselights/contracts/paths';
import { guestListPath } from '@houselights/contracts/tickets';
import {
  CalendarX,
  ChartLine,
  Code,
  Layers,
  ListChecks,
  Mail,
  Radio,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { ConfirmedButton } from './ConfirmedButton';

export interface EventActionsProps {
  /** The event that is being edited. */
  event: HostedEvent;
  /** Called once the host has confirmed. */
  onCancel: () => void;
}

/** The buttons that stand beside "Save changes": pass it as HostEventScreen's `actions`. */
export function EventActions({
  event: { _id, state, ticketsSold, values, approval, stageOnly },
  onCancel,
}: EventActionsProps): ReactNode {
  const seating = (
    <>
      {!stageOnly && (
        <>
          {values.payPerView && (
            <Button variant="secondary" icon={<Layers />} href={offersPath(_id)}>
              {t('Tiers and passes')}
            </Button>
          )}
          <Button variant="secondary" icon={<UsersRound />} href={lineUpPath(_id)}>
            {t('Line-up')}
          </Button>
          <Button variant="secondary" icon={<ListChecks />} href={guestListPath(_id)}>
            {t('Guest list')}
          </Button>
        </>
      )}
      {stageOnly !== 'producer' && (
        <Button variant="secondary" icon={<ChartLine />} href={figuresPath(_id)}>
          {t('Figures')}
        </Button>
      )}
      {values.payPerView && stageOnly !== 'producer' && (
        <Button variant="secondary" icon={<Mail />} href={writeToHoldersPath(_id)}>
          {t('Write to ticket holders')}
        </Button>
      )}
      {!approval && (
        <Button variant="secondary" icon={<Code />} href={embedCodesPath(_id)}>
          {t('Embed', { context: 'verb' })}
        </Button>
      )}
    </>
  );
  if (state !== 'upcoming' && state !== 'live') return state === 'replay' && seating;
  const consequences = [
    state === 'live' && t('The broadcast stops, and its recording is deleted.'),
    ticketsSold > 0 &&
      t(
        '{ticketsSold, plural, one {Its one ticket is refunded in full.} other {All # tickets are refunded in full.}}',
        { ticketsSold },
      ),
    t('Everyone who was coming gets a mail. This cannot be undone.'),
  ];
  return (
    <>
      <Button variant="secondary" icon={<Radio />} href={playPath({ kind: 'program', _id })}>
        {t('Go to the stage')}
      </Button>
      {seating}
      {!stageOnly && (
        <ConfirmedButton
          variant="ghost"
          label={t('Cancel event')}
          icon={<CalendarX />}
          question={t('Cancel this event?')}
          consequence={consequences.filter(Boolean).join(' ')}
          onConfirm={onCancel}
        />
      )}
    </>
  );
}
