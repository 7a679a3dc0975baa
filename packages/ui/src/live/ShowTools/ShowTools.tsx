import type { Room } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { figuresPath } from '@houselights/contracts/insight';
import { editEventPath } from '@houselights/contracts/live';
import { ChartLine, Pencil, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button, Spinner } from '../../primitives';

export interface ShowToolsProps {
  /** The program's id. */
  id: string;
  /** The show as its room last described it. */
  room: Room;
  /** The reader is its host, or an admin. */
  manages: boolean;
  /** False for someone who has only its stage, such as its line-up. */
  mayEdit?: boolean;
  /** False for a producer, who has its stage but not its takings. */
  seesFigures?: boolean;
  /** Called by the button with which an admin takes the host's place. */
  onTakeStage: () => void;
}

/** What stands beside a show's title while it is watched: pass it as WatchScreen's `extra`. */
export function ShowTools({
  id,
  room: { state, onAir },
  manages,
  mayEdit = true,
  seesFigures = true,
  onTakeStage,
}: ShowToolsProps): ReactNode {
  return (
    <>
      {state === 'live' && !onAir && (
        <span role="status">
          <Badge>
            <Spinner size={12} />
            {t('Waiting for the host')}
          </Badge>
        </span>
      )}
      {manages &&
        (state === 'upcoming' || state === 'live' ? (
          <Button variant="secondary" icon={<Radio />} onClick={() => onTakeStage()}>
            {t('Host’s controls')}
          </Button>
        ) : (
          mayEdit && (
            <Button variant="secondary" icon={<Pencil />} href={editEventPath(id)}>
              {t('Edit event')}
            </Button>
          )
        ))}
      {manages && seesFigures && state === 'replay' && (
        <Button variant="secondary" icon={<ChartLine />} href={figuresPath(id)}>
          {t('Figures')}
        </Button>
      )}
    </>
  );
}
