import { t } from '@houselights/contracts/i18n';
import {
  MediaCaptionsButton,
  MediaController,
  MediaFullscreenButton,
  MediaLiveButton,
  MediaLoadingIndicator,
  MediaMuteButton,
  MediaPipButton,
  MediaPlayButton,
  MediaSeekBackwardButton,
  MediaTimeDisplay,
  MediaTimeRange,
  MediaVolumeRange,
} from 'media-chrome/react';
import { RotateCw, VolumeX } from 'lucide-react';
import {
  lazy,
  Suspense,
  useDeferredValue,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { Badge, Button, Spinner, Text } from '../../primitives';
import type { PlayerProps } from './Player';
import { Settings } from './Settings';
import { Skin, STAYS } from './Skin';
import { REWIND_S, teachControls } from './controlWords';
import { SEEK_TO_LIVE_S } from './liveEdge';
import { useCaptionChoice } from './useCaptionChoice';
import { useCaptionLift } from './useCaptionLift';
import { useStream } from './useStream';
import { useUnderWay, useVideo, useVideoEvent } from './useVideo';
import { useWatchReports } from './useWatchReports';

const Sphere = lazy(() => import('../Panorama/Sphere'));

const LIVE_EDGE = { seektoliveoffset: SEEK_TO_LIVE_S };

/** media-chrome marks this button checked, which only a switch may be, and sets its role on connecting. */
const makeSwitch = (button: HTMLElement | null): void => button?.setAttribute('role', 'switch');

/** Space presses the button that has the focus. The controller would take it for "pause". */
function leaveSpaceToButtons(event: KeyboardEvent): void {
  if (event.key === ' ' && event.target instanceof HTMLButtonElement) event.stopPropagation();
}

export default function PlayerEngine(props: PlayerProps): ReactNode {
  const { playback, title, live = false, onEnded } = props;
  // The controls read their words as they are built, which is before any effect.
  useState(teachControls);
  const [video, holdVideo] = useVideo(props);
  const { source, health, silenced, qualities, level, setLevel, retry } = useStream(video, props);
  useWatchReports(video, props);
  // A WebRTC picture ends with its connection, which is not the end of the show.
  useVideoEvent(video, 'ended', () => source === 'hls' && onEnded?.());
  // The controls are slow to build, so the stream is opened first.
  const controlsDue = useDeferredValue(useUnderWay(video), false);
  // While they are open, the arrow keys belong to their lists and must not seek.
  const [settingsOpen, setSettingsOpen] = useState(false);
  const allRound = playback.projection === '360';
  const captions = playback.captions ?? [];
  useCaptionChoice(video, captions);
  useCaptionLift(video);

  return (
    <Skin
      data-source={source}
      onKeyDownCapture={leaveSpaceToButtons}
      onKeyUpCapture={leaveSpaceToButtons}
    >
      <MediaController
        ref={holdVideo}
        gesturesDisabled={allRound}
        noHotkeys={settingsOpen}
        noMutedPref
        {...LIVE_EDGE}
      >
        {createPortal(
          <>
            {captions.map(({ language, label, url }) => (
              <track key={language} kind="subtitles" srcLang={language} label={label} src={url} />
            ))}
            {playback.thumbnailsUrl && (
              // eslint-disable-next-line words/no-bare-string -- media-chrome finds the track by this label.
              <track default kind="metadata" label="thumbnails" src={playback.thumbnailsUrl} />
            )}
          </>,
          video,
        )}
        {allRound && (
          <div {...STAYS} style={{ position: 'absolute', inset: 0 }}>
            <Suspense>
              <Sphere source={video} label={title} />
            </Suspense>
          </div>
        )}
        <MediaLoadingIndicator slot="centered-chrome" noAutohide />
        <MediaPlayButton slot="centered-chrome" className="big" noTooltip />
        <div className="corner" {...STAYS}>
          {health === 'reconnecting' ? (
            <span role="status">
              <Badge tone="overlay">
                <Spinner size={12} />
                {t('Reconnecting…')}
              </Badge>
            </span>
          ) : (
            silenced && (
              <Button size="small" icon={<VolumeX />} onClick={() => (video.muted = false)}>
                {t('Tap for sound')}
              </Button>
            )
          )}
        </div>
        {controlsDue && (
          // Time runs from left to right in every language.
          <div className="controls" dir="ltr">
            <MediaTimeRange />
            <div className="row">
              <MediaPlayButton />
              <MediaSeekBackwardButton className="roomy" seekOffset={REWIND_S} />
              <MediaMuteButton />
              <MediaVolumeRange className="roomy" />
              {live ? <MediaLiveButton /> : <MediaTimeDisplay showDuration noToggle />}
              <span className="gap" />
              {captions.length > 0 && <MediaCaptionsButton ref={makeSwitch} className="roomy" />}
              <Settings
                video={video}
                live={live}
                captions={captions}
                qualities={qualities}
                level={level}
                onLevelChange={setLevel}
                open={settingsOpen}
                onOpenChange={setSettingsOpen}
              />
              {!allRound && <MediaPipButton className="roomy" />}
              <MediaFullscreenButton />
            </div>
          </div>
        )}
        {health === 'failed' && (
          <div className="cover" role="alert" {...STAYS}>
            <Text variant="subheading">{t('The video stopped loading')}</Text>
            <Button icon={<RotateCw />} onClick={retry}>
              {t('Try again')}
            </Button>
          </div>
        )}
      </MediaController>
    </Skin>
  );
}
