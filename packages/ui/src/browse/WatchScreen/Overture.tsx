import { styled } from '@mui/material/styles';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Screen } from '../../player/Player/Screen';
import { sizes, vars } from '../../theme';
import { Theatre } from './Theatre';

/** A video that is slower than this is waited for on its page. */
const LONGEST_MS = 400;

const Cover = styled(Theatre)({
  position: 'fixed',
  inset: `${sizes.header}px 0 0`,
  zIndex: 1095,
  alignContent: 'start',
  backgroundColor: vars.color.background,
  '& video': { position: 'absolute', width: '100%', height: '100%' },
});

export interface OvertureProps {
  /** The element that `usePlayerCue` gives, once it does. */
  video?: HTMLVideoElement;
  /** Called once, when the picture moves or has taken too long. Go to the play page in it. */
  onUnderWay: () => void;
}

/** Show it from the click on Play until the play page is drawn, which would delay the picture. The video starts where that page's Player will take it over. */
export function Overture({ video, onUnderWay }: OvertureProps): ReactNode {
  const screen = useRef<HTMLDivElement>(null);
  const told = useRef(false);
  const tell = useEffectEvent(() => {
    if (!told.current) onUnderWay();
    told.current = true;
  });
  useEffect(() => {
    const timer = setTimeout(() => tell(), LONGEST_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    if (!video) return;
    screen.current?.append(video);
    // If this is refused, the Player tries with the sound off.
    video.play().catch(() => undefined);
    if (!('requestVideoFrameCallback' in HTMLVideoElement.prototype)) return;
    /* eslint-disable no-restricted-syntax -- a browser without it waits for the timer */
    const asked = video.requestVideoFrameCallback(() => tell());
    return () => video.cancelVideoFrameCallback(asked);
    /* eslint-enable no-restricted-syntax */
  }, [video]);
  return (
    <Cover aria-hidden>
      <div data-area="house">
        <div data-area="screen">
          <Screen ref={screen} />
        </div>
      </div>
    </Cover>
  );
}
