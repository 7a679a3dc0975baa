import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import type { CaptionTrack } from '@houselights/contracts/media';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import Popover from '@mui/material/Popover';
import { styled } from '@mui/material/styles';
import { Settings as Cog } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '../../primitives';
import { type } from '../../theme';
import { STAYS } from './Skin';
import { AUTOMATIC_LEVEL, type Quality } from './stream';
import { showCaptions, shownLanguage } from './useCaptionChoice';

const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2];
const PAPER = { role: 'dialog', 'data-scheme': 'dark' };

const Row = styled('label')({
  ...type.small,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '4px 20px',
  margin: '8px 8px 8px 14px',
  '& > div': { ...type.small, width: '8.5rem' },
  '&& select': { paddingBlock: 10 },
});

function Choice({
  label,
  ...select
}: { label: string } & ComponentProps<typeof NativeSelect>): ReactNode {
  return (
    <Row>
      {label}
      <NativeSelect input={<OutlinedInput />} {...select} />
    </Row>
  );
}

interface SettingsProps {
  video: HTMLVideoElement;
  live: boolean;
  captions: CaptionTrack[];
  qualities: Quality[];
  level: number;
  onLevelChange: (level: number) => void;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

/** Native selects, which a phone shows as its own picker. They read the element each time they open. */
export function Settings({
  video,
  live,
  captions,
  qualities,
  level,
  onLevelChange,
  open,
  onOpenChange,
}: SettingsProps): ReactNode {
  const [button, setButton] = useState<HTMLElement | null>(null);

  // Escape leaves full screen without reaching the page, and the button moves.
  useEffect(() => {
    const close = (): void => onOpenChange(false);
    document.addEventListener('fullscreenchange', close);
    return () => document.removeEventListener('fullscreenchange', close);
  }, [onOpenChange]);

  return (
    <>
      <IconButton
        label={t('Settings')}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={({ currentTarget }) => {
          setButton(currentTarget);
          onOpenChange(true);
        }}
      >
        <Cog />
      </IconButton>
      {open && (
        <Popover
          {...STAYS}
          open
          anchorEl={button}
          // In full screen, nothing outside the player is drawn.
          container={document.fullscreenElement}
          anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
          transformOrigin={{ vertical: 'bottom', horizontal: 'right' }}
          slotProps={{ paper: { ...PAPER, 'aria-label': t('Settings') } }}
          onClose={() => onOpenChange(false)}
        >
          <Choice
            label={t('Quality')}
            value={level}
            onChange={({ target }) => onLevelChange(Number(target.value))}
          >
            <option value={AUTOMATIC_LEVEL}>{t('Auto')}</option>
            {qualities.map((quality) => (
              <option key={quality.level} value={quality.level}>
                {quality.label}
              </option>
            ))}
          </Choice>
          {!live && (
            <Choice
              label={t('Speed')}
              defaultValue={video.playbackRate}
              onChange={({ target }) =>
                (video.playbackRate = video.defaultPlaybackRate = Number(target.value))
              }
            >
              {SPEEDS.map((speed) => (
                <option key={speed} value={speed}>
                  {speed === 1 ? t('Normal') : `${numberFormat().format(speed)}×`}
                </option>
              ))}
            </Choice>
          )}
          {captions.length > 0 && (
            <Choice
              label={t('Captions')}
              defaultValue={shownLanguage(video)}
              onChange={({ target }) => showCaptions(video, target.value)}
            >
              <option value="">{t('Off')}</option>
              {captions.map(({ language, label }) => (
                <option key={language} value={language}>
                  {label}
                </option>
              ))}
            </Choice>
          )}
        </Popover>
      )}
    </>
  );
}
