import type { CaptionTrack } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import { Settings as Cog } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { IconButton } from '../../primitives';
import { type, vars } from '../../theme';
import { AUTOMATIC_LEVEL, type Quality } from './stream';
import { showCaptions, shownLanguage } from './useCaptionChoice';

const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2];

const Sheet = styled('div')({
  ...type.small,
  position: 'absolute',
  right: 8,
  bottom: '100%',
  zIndex: 2,
  width: 232,
  padding: '4px 8px 4px 14px',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.surface,
  '& label': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    minHeight: 44,
  },
  '& select': {
    width: 116,
    height: 36,
    paddingInline: 8,
    border: 0,
    borderRadius: vars.radius.small,
    backgroundColor: vars.color.raised,
    color: vars.color.text,
  },
});

interface SettingsProps {
  video: HTMLVideoElement;
  live: boolean;
  captions: CaptionTrack[];
  qualities: Quality[];
  level: number;
  onLevelChange: (level: number) => void;
}

/** Native selects, which a phone shows as its own picker. They read the element each time they open. */
export function Settings({
  video,
  live,
  captions,
  qualities,
  level,
  onLevelChange,
}: SettingsProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    const element = root.current;
    if (!open || !element) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const leave = ({ target }: Event): void => setOpen(element.contains(target as Node));
    document.addEventListener('pointerdown', leave, { signal });
    document.addEventListener('focusin', leave, { signal });
    // The controller listens natively, and would read a select's arrow keys as seeking.
    element.addEventListener(
      'keydown',
      (event) => {
        event.stopPropagation();
        if (event.key !== 'Escape') return;
        setOpen(false);
        element.querySelector('button')?.focus();
      },
      { signal },
    );
    return () => listeners.abort();
  }, [open]);

  return (
    <div ref={root} data-settings={open ? 'open' : 'closed'}>
      <IconButton label="Settings" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Cog />
      </IconButton>
      {open && (
        <Sheet>
          <label>
            Quality
            <select value={level} onChange={({ target }) => onLevelChange(Number(target.value))}>
              <option value={AUTOMATIC_LEVEL}>Auto</option>
              {qualities.map((quality) => (
                <option key={quality.level} value={quality.level}>
                  {quality.label}
                </option>
              ))}
            </select>
          </label>
          {!live && (
            <label>
              Speed
              <select
                defaultValue={video.playbackRate}
                onChange={({ target }) =>
                  (video.playbackRate = video.defaultPlaybackRate = Number(target.value))
                }
              >
                {SPEEDS.map((speed) => (
                  <option key={speed} value={speed}>
                    {speed === 1 ? 'Normal' : `${speed}×`}
                  </option>
                ))}
              </select>
            </label>
          )}
          {captions.length > 0 && (
            <label>
              Captions
              <select
                defaultValue={shownLanguage(video)}
                onChange={({ target }) => showCaptions(video, target.value)}
              >
                <option value="">Off</option>
                {captions.map(({ language, label }) => (
                  <option key={language} value={language}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          )}
        </Sheet>
      )}
    </div>
  );
}
