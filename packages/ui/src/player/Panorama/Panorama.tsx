import type { Image } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import { lazy, Suspense, type ReactNode } from 'react';
import { Picture } from '../../primitives';
import { useHydrated } from '../../theme';
import { Screen } from '../Player/Screen';

const Sphere = lazy(() => import('./Sphere'));

const Flat = styled(Picture)({ position: 'absolute', inset: 0 });

/** Only a fifth of the picture is in view at once, so it needs the widest file there is. */
function widest({ url, srcSet }: Image): string {
  const files = [...srcSet.matchAll(/([^\s,]+)\s+(\d+)w/g)];
  return files.sort((a, b) => Number(b[2]) - Number(a[2]))[0]?.[1] ?? url;
}

export interface PanoramaProps {
  /** An equirectangular picture, twice as wide as it is tall. */
  image: Image;
  /** What place it shows. */
  label: string;
  /** The frame's height as a CSS length. Without it, the frame is 16:9. */
  height?: string;
}

/** Use it to let people look around a place, by dragging, arrow keys, device motion or a headset. For 360° video, use Player. */
export function Panorama({ image, label, height }: PanoramaProps): ReactNode {
  const hydrated = useHydrated();
  return (
    <Screen data-scheme="dark" style={height ? { height, aspectRatio: 'auto' } : undefined}>
      <Flat image={image} />
      {hydrated && (
        <Suspense>
          <Sphere source={widest(image)} label={label} />
        </Suspense>
      )}
    </Screen>
  );
}
