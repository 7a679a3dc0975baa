import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { EyeOff, Pause, Radio, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { down } from '../../theme';
import { ConfirmedButton } from '../EventActions/ConfirmedButton';
import type { BroadcasterProps } from './Broadcaster';
import { endingOf } from './endingOf';

const Root = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
  '&:empty': { display: 'none' },
  [down.sm]: { width: '100%', '& > *': { flexGrow: 1 } },
});

/** What moves the show on. The next step comes last, and is the only large button. */
export function Cues({
  event,
  stream,
  uplink,
  onStart,
  onPause,
  onRehearse,
  onEnd,
}: BroadcasterProps): ReactNode {
  const { rehearsing, early } = event;
  const [begun, sending] = [event.state === 'live', uplink !== 'off'];
  const mayGoOnAir = rehearsing && (event.signal !== null || sending);
  return (
    <Root>
      {!begun && !early && !mayGoOnAir && !sending && (
        <Button variant="secondary" icon={<EyeOff />} onClick={() => onRehearse(!rehearsing)}>
          {rehearsing ? t('Leave rehearsal') : t('Rehearse')}
        </Button>
      )}
      {sending && (
        <Button variant="secondary" icon={<Pause />} onClick={() => onPause()}>
          {t('Pause')}
        </Button>
      )}
      {(begun || event.isInstant) && (
        <ConfirmedButton
          variant={begun ? 'danger' : 'ghost'}
          label={t('End show')}
          icon={<Square />}
          question={t('End the show?')}
          consequence={endingOf(event)}
          onConfirm={onEnd}
        />
      )}
      {stream && !sending && (
        <Button
          variant={mayGoOnAir ? 'secondary' : 'primary'}
          size={mayGoOnAir ? 'medium' : 'large'}
          icon={<Radio />}
          onClick={() => onStart()}
        >
          {rehearsing || early
            ? t('Start rehearsal')
            : begun
              ? t('Resume broadcast')
              : t('Start broadcast')}
        </Button>
      )}
      {mayGoOnAir &&
        (early ? (
          <ConfirmedButton
            size="large"
            label={t('Go on air')}
            icon={<Radio />}
            question={t('Start the show early?')}
            consequence={t(
              'It begins now for everyone, in place of its announced time, and your audience is told by mail. This cannot be undone.',
            )}
            onConfirm={() => onRehearse(false)}
          />
        ) : (
          <Button size="large" icon={<Radio />} onClick={() => onRehearse(false)}>
            {t('Go on air')}
          </Button>
        ))}
    </Root>
  );
}
