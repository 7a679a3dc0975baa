import { t } from '@houselights/contracts/i18n';
import { SOUND_FLOOR_DB } from '@houselights/contracts/insight';
import LinearProgress from '@mui/material/LinearProgress';
import { styled } from '@mui/material/styles';
import { useEffect, useState, type ReactNode } from 'react';
import { Stack, Text } from '../../primitives';

const FALL_PER_FRAME = 2;
const LOUD = 85;
const CLIPPING = 98;

const levelOf = (decibels: number): number => Math.round(100 * (1 - decibels / SOUND_FLOOR_DB));

const Track = styled(LinearProgress)({
  flex: '1 1 80px',
  height: 8,
  '& .MuiLinearProgress-bar': { transition: 'none' },
});

interface LevelMeterProps {
  /** From 0, which is silence, to 100, where the sound distorts. */
  level: number;
  /** Names it, where “Sound level” would not tell it from another. */
  label?: string;
}

/** Shows the host that the microphone hears them, and when it is too loud. */
export function LevelMeter({ level, label }: LevelMeterProps): ReactNode {
  return (
    <Track
      role="meter"
      aria-label={label ?? t('Sound level')}
      // In tens, so that a screen reader is not told of every frame.
      aria-valuenow={Math.round(level / 10) * 10}
      variant="determinate"
      color={level >= CLIPPING ? 'error' : level >= LOUD ? 'warning' : 'success'}
      value={level}
    />
  );
}

/** The stream's peak level. It moves every frame, so nothing else is drawn with it. */
export function StreamLevel({ stream }: { stream: MediaStream }): ReactNode {
  const [level, setLevel] = useState(0);
  const audible = stream.getAudioTracks().length > 0;
  useEffect(() => {
    if (!audible) return;
    const audio = new AudioContext();
    const analyser = new AnalyserNode(audio, { fftSize: 1024 });
    audio.createMediaStreamSource(stream).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    let frame = requestAnimationFrame(function measure() {
      analyser.getFloatTimeDomainData(samples);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const heard = levelOf(20 * Math.log10(peak));
      setLevel((last) => Math.min(100, Math.max(0, last - FALL_PER_FRAME, heard)));
      frame = requestAnimationFrame(measure);
    });
    return () => {
      cancelAnimationFrame(frame);
      void audio.close();
    };
  }, [stream, audible]);
  return <LevelMeter level={audible ? level : 0} />;
}

/** The level that the server hears, which is what viewers get. */
export function SentLevel({ soundDb }: { soundDb: number }): ReactNode {
  const label = t('What viewers hear');
  return (
    <Stack direction="row" gap={3} wrap>
      <Text variant="small" tone="muted">
        {label}
      </Text>
      <LevelMeter label={label} level={levelOf(soundDb)} />
    </Stack>
  );
}
