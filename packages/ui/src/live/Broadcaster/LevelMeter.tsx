import { styled } from '@mui/material/styles';
import { useEffect, useRef, type ReactNode } from 'react';
import { vars } from '../../theme';

const FLOOR_DB = -60;
const FALL_PER_FRAME = 0.02;

const Track = styled('div')({
  flex: '1 1 80px',
  height: 8,
  borderRadius: `min(4px, ${vars.radius.small})`,
  backgroundColor: vars.color.raised,
  '& > div': {
    height: '100%',
    borderRadius: 'inherit',
    background: `linear-gradient(90deg, ${vars.color.success} 70%, ${vars.color.accent} 85%, ${vars.color.danger})`,
    clipPath: 'inset(0 calc(100% - var(--level, 0) * 100%) 0 0)',
  },
});

/** The stream's peak level. It moves every frame, so it is drawn without React. */
export function LevelMeter({ stream }: { stream: MediaStream }): ReactNode {
  const track = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stream.getAudioTracks().length === 0) return;
    const audio = new AudioContext();
    const analyser = new AnalyserNode(audio, { fftSize: 1024 });
    audio.createMediaStreamSource(stream).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    let level = 0;
    let frame = requestAnimationFrame(function draw() {
      analyser.getFloatTimeDomainData(samples);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      level = Math.min(
        1,
        Math.max(0, level - FALL_PER_FRAME, 1 - (20 * Math.log10(peak)) / FLOOR_DB),
      );
      track.current?.style.setProperty('--level', level.toFixed(2));
      track.current?.setAttribute('aria-valuenow', String(Math.round(level * 10) * 10));
      frame = requestAnimationFrame(draw);
    });
    return () => {
      cancelAnimationFrame(frame);
      void audio.close();
    };
  }, [stream]);
  return (
    <Track ref={track} role="meter" aria-label="Sound level" aria-valuenow={0}>
      <div />
    </Track>
  );
}
