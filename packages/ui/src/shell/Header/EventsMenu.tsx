import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { CalendarDays, CalendarPlus, CircleStop, Radio, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button } from '../../primitives';
import { down } from '../../theme';
import { Dropdown } from './Dropdown';
import { crampedAt } from './room';

const Trigger = styled(Button)({
  '&&': { minWidth: 0, paddingInline: 11, '& svg': { width: 20, height: 20 } },
  '& .word': { [down.md]: { display: 'none' }, [crampedAt('md')]: { display: 'none' } },
});

const GO_LIVE = { icon: <Radio />, label: 'Go Live Now', note: 'Start streaming this minute' };
const STOP_LIVE = {
  icon: <CircleStop />,
  label: 'Stop Live',
  note: 'End your running stream',
  end: <Badge tone="live">Live</Badge>,
};
const LINKS = [
  {
    icon: <CalendarPlus />,
    label: 'Host Event',
    note: 'Schedule a show',
    end: <Badge tone="accent">Beta</Badge>,
    href: '/event',
  },
  { icon: <Ticket />, label: 'My Events', note: 'Tickets and reminders', href: '/my-faves/events' },
];

interface EventsMenuProps {
  path: string;
  streaming: boolean;
  onGoLive: () => void;
}

export function EventsMenu({ path, streaming, onGoLive }: EventsMenuProps): ReactNode {
  return (
    <Dropdown
      label={t('Events')}
      path={path}
      rows={[{ ...(streaming ? STOP_LIVE : GO_LIVE), onClick: onGoLive }, ...LINKS]}
      trigger={({ label, ...props }) => (
        <Trigger variant="ghost" aria-label={label} {...props}>
          <CalendarDays />
          <span className="word">{label}</span>
        </Trigger>
      )}
    />
  );
}
