import { t } from '@houselights/contracts/i18n';
import LinearProgress from '@mui/material/LinearProgress';
import { styled } from '@mui/material/styles';
import { useEffect, useState, type ReactNode } from 'react';

const FLOOR_DB = -60;
const FALL_PER_FRAME = 2;
const LOUD = 85;
const CLIPPING = 98;

const Track = styled(LinearProgress)({
  flex: '1 1 80px',
  height: 8,
  '& .MuiLinearProgress-bar': { transition: 'none' },
});

interface LevelMeterProps {
  /** From 0, which is silence, to 100, where the sound distorts. */
  level: number;
}

/** Shows the host that the microphone hears them, and when it is too loud. */
export function LevelMeter({ level }: LevelMeterProps): ReactNode {
  return (
    <Track
      role="meter"
      aria-label={t('Sound level')}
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
      const heard = Math.round(100 * (1 - (20 * Math.log10(peak)) / FLOOR_DB));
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
