import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { CalendarDays, CalendarPlus, CircleStop, Radio, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button } from '../../primitives';
import { down } from '../../theme';
import { Dropdown } from './Dropdown';
import { crampedAt } from './room';
import type { Row } from './RowContent';

const Trigger = styled(Button)({
  '&&': { minWidth: 0, paddingInline: 11, '& svg': { width: 20, height: 20 } },
  '& .word': { [down.md]: { display: 'none' }, [crampedAt('md')]: { display: 'none' } },
});

const liveRow = (streaming: boolean): Row =>
  streaming
    ? {
        icon: <CircleStop />,
        label: t('Stop Live'),
        note: t('End your running stream'),
        end: <Badge tone="live">{t('Live', { context: 'on air' })}</Badge>,
      }
    : { icon: <Radio />, label: t('Go Live Now'), note: t('Start streaming this minute') };

const hostRow = (): Row => ({
  icon: <CalendarPlus />,
  label: t('Host Event'),
  note: t('Schedule a show'),
  end: <Badge tone="accent">{t('Beta')}</Badge>,
  href: '/event',
});

const ownRow = (): Row => ({
  icon: <Ticket />,
  label: t('My Events'),
  note: t('Tickets and reminders'),
  href: '/my-faves/events',
});

interface EventsMenuProps {
  path: string;
  streaming: boolean;
  hosting: boolean;
  onGoLive: () => void;
}

export function EventsMenu({ path, streaming, hosting, onGoLive }: EventsMenuProps): ReactNode {
  return (
    <Dropdown
      label={t('Events')}
      path={path}
      rows={[
        ...(hosting || streaming ? [{ ...liveRow(streaming), onClick: onGoLive }] : []),
        ...(hosting ? [hostRow()] : []),
        ownRow(),
      ]}
      trigger={({ label, ...props }) => (
        <Trigger variant="ghost" aria-label={label} {...props}>
          <CalendarDays />
          <span className="word">{label}</span>
        </Trigger>
      )}
    />
  );
}
