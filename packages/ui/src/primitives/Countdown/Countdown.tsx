import type { Instant } from '@houselights/contracts/api';
import { phrase, say, t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { translucent, type, vars } from '../../theme';
import { useNow } from '../LocalTime/useNow';

const UNITS = [
  { label: phrase('days', { context: 'countdown' }), seconds: 86_400, wrap: Infinity },
  { label: phrase('hours', { context: 'countdown' }), seconds: 3600, wrap: 24 },
  { label: phrase('min', { context: 'countdown' }), seconds: 60, wrap: 60 },
  { label: phrase('sec', { context: 'countdown' }), seconds: 1, wrap: 60 },
];

const Root = styled('div')({
  display: 'inline-flex',
  flexWrap: 'wrap',
  gap: 8,
  '& > span': {
    ...type.caption,
    display: 'grid',
    minWidth: 64,
    padding: '8px 8px 10px',
    border: `1px solid ${translucent(vars.color.text, 12)}`,
    borderRadius: vars.radius.medium,
    backgroundColor: translucent(vars.color.surface, 80),
    color: vars.color.textMuted,
    textAlign: 'center',
  },
  '& b': { ...type.heading, color: vars.color.text, fontVariantNumeric: 'tabular-nums' },
});

export interface CountdownProps {
  /** The moment that it counts down to. */
  to: Instant;
  /** Called once when it reaches zero while it is shown. */
  onDone?: () => void;
}

/** Use it for the time until a show starts. Give the date beside it. */
export function Countdown({ to, onDone }: CountdownProps): ReactNode {
  const nowMs = useNow(1000);
  const leftS = nowMs === null ? null : Math.max(0, Math.ceil((Date.parse(to) - nowMs) / 1000));

  const wasRunning = useRef(false);
  const finish = useEffectEvent(() => onDone?.());
  useEffect(() => {
    if (leftS === 0 && wasRunning.current) finish();
    wasRunning.current = Boolean(leftS);
  }, [leftS]);

  return (
    <Root role="timer" aria-label={t('Starts in')}>
      {UNITS.map(({ label, seconds, wrap }) => (
        <span key={seconds}>
          <b>{leftS === null ? '––' : `${Math.floor(leftS / seconds) % wrap}`.padStart(2, '0')}</b>{' '}
          {say(label)}
        </span>
      ))}
    </Root>
  );
}
