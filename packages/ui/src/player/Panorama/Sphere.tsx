import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { RectangleGoggles, Rotate3d, Smartphone } from 'lucide-react';
import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { Badge, Button, Stack } from '../../primitives';
import { openView, type View } from './scene';

const STEP_DEG = 8;
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [STEP_DEG, 0],
  ArrowRight: [-STEP_DEG, 0],
  ArrowUp: [0, STEP_DEG],
  ArrowDown: [0, -STEP_DEG],
};

const Canvas = styled('canvas')({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  cursor: 'grab',
  // A finger can still scroll the page past it.
  touchAction: 'pan-y',
  '&:active': { cursor: 'grabbing' },
  '&:focus-visible': { outlineOffset: -4 },
});

const Tools = styled(Stack)({
  position: 'absolute',
  top: 12,
  right: 12,
  maxWidth: 'calc(100% - 24px)',
});

/** Safari asks before it tells a page how the device is held. */
async function mayFollowMotion(): Promise<boolean> {
  // eslint-disable-next-line no-restricted-globals -- The button is shown only where it exists.
  const sensor = DeviceOrientationEvent as { requestPermission?: () => Promise<string> };
  return ((await sensor.requestPermission?.().catch(() => 'denied')) ?? 'granted') === 'granted';
}

export default function Sphere({
  source,
  label,
}: {
  source: string | HTMLVideoElement;
  label: string;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<View>(null);
  const grip = useRef<{ x: number; y: number }>(null);
  const [drawn, setDrawn] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [following, setFollowing] = useState(false);
  const [hasVr, setHasVr] = useState(false);
  const hasMotion = 'DeviceOrientationEvent' in window && matchMedia('(pointer: coarse)').matches;

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const opened = (view.current = openView(element, source, () => setDrawn(true)));
    if (!opened) return setProblem(t('This browser shows 360° flat'));
    // eslint-disable-next-line no-restricted-properties -- Without it, VR is not offered.
    navigator.xr?.isSessionSupported('immersive-vr').then(setHasVr, () => undefined);
    // Native, so that it is ahead of the player, which seeks with the same keys.
    const onKeyDown = (event: KeyboardEvent): void => {
      const turn = KEYS[event.key];
      if (!turn) return;
      event.preventDefault();
      event.stopPropagation();
      opened.turn(...turn);
    };
    element.addEventListener('keydown', onKeyDown);
    return () => {
      element.removeEventListener('keydown', onKeyDown);
      opened.close();
    };
  }, [source]);

  useEffect(() => {
    if (!following) return;
    const follow = (attitude: DeviceOrientationEvent | null): void => view.current?.hold(attitude);
    addEventListener('deviceorientation', follow);
    return () => {
      removeEventListener('deviceorientation', follow);
      follow(null);
    };
  }, [following]);

  const drag = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!grip.current || !view.current) return;
    const scale = view.current.degreesPerPx();
    view.current.turn((x - grip.current.x) * scale, (y - grip.current.y) * scale);
    grip.current = { x, y };
  };
  const toggleMotion = async (): Promise<void> => {
    const allowed = following || (await mayFollowMotion());
    setProblem(allowed ? undefined : t('Motion was not allowed'));
    setFollowing(allowed && !following);
  };

  return (
    <>
      <Canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={t('{title}, all round. Look about with the arrow keys.', { title: label })}
        aria-busy={!drawn && !problem}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.current = { x: event.clientX, y: event.clientY };
        }}
        onPointerMove={drag}
        onLostPointerCapture={() => (grip.current = null)}
      />
      <Tools direction="row" justify="end" gap={2} wrap>
        <span role="status">
          <Badge tone="overlay">
            <Rotate3d />
            {problem ?? (hasMotion ? '360°' : t('Drag to look around'))}
          </Badge>
        </span>
        {drawn && hasMotion && (
          <Button
            size="small"
            icon={<Smartphone />}
            aria-pressed={following}
            onClick={toggleMotion}
          >
            {t('Motion')}
          </Button>
        )}
        {drawn && hasVr && (
          <Button
            size="small"
            icon={<RectangleGoggles />}
            onClick={() =>
              view.current?.enterVr().catch(() => setProblem(t('The headset did not start')))
            }
          >
            {t('Enter VR')}
          </Button>
        )}
      </Tools>
    </>
  );
}
