import { styled } from '@mui/material/styles';
import { CalendarDays, CalendarPlus, CircleStop, Radio, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button } from '../../primitives';
import { down } from '../../theme';
import { Dropdown } from './Dropdown';
import { MenuRow } from './MenuRow';

const Trigger = styled(Button)({
  '&&': { paddingInline: 11, '& svg': { width: 20, height: 20 } },
  '& > span': { [down.md]: { display: 'none' } },
});

export function EventsMenu({
  streaming,
  onGoLive,
}: {
  streaming: boolean;
  onGoLive: () => void;
}): ReactNode {
  return (
    <Dropdown
      trigger={(props) => (
        <Trigger variant="ghost" aria-label="Events" icon={<CalendarDays />} {...props}>
          <span>Events</span>
        </Trigger>
      )}
    >
      {streaming ? (
        <MenuRow
          icon={<CircleStop />}
          label="Stop Live"
          note="End your running stream"
          end={<Badge tone="live">Live</Badge>}
          onClick={onGoLive}
        />
      ) : (
        <MenuRow
          icon={<Radio />}
          label="Go Live Now"
          note="Start streaming this minute"
          onClick={onGoLive}
        />
      )}
      <MenuRow
        icon={<CalendarPlus />}
        label="Host Event"
        note="Schedule a show"
        end={<Badge tone="accent">Beta</Badge>}
        href="/event"
      />
      <MenuRow
        icon={<Ticket />}
        label="My Events"
        note="Tickets and reminders"
        href="/my-faves/events"
      />
    </Dropdown>
  );
}
