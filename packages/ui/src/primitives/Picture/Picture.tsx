import type { Image } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { translucent, vars } from '../../theme';

const beam = (from: string, angle: number, percent: number): string =>
  `conic-gradient(from ${angle}deg at ${from} -12%, transparent, ${translucent(vars.color.accent, percent)} 3deg 26deg, transparent 29deg)`;

const Frame = styled('span')({
  display: 'block',
  position: 'relative',
  overflow: 'hidden',
  backgroundColor: vars.color.raised,
  '& img': { position: 'absolute', inset: 0, width: '100%', height: '100%', objectFit: 'cover' },
  // An empty stage under two lamps.
  '&[data-empty]': { backgroundImage: `${beam('22%', 142, 16)}, ${beam('78%', 189, 10)}` },
});

export interface PictureProps {
  /** With none, or if it fails to load, an empty stage is drawn. */
  image: Image | null;
  /** What it shows. Leave it empty where a title beside it says the same. */
  alt?: string;
  /** The frame's shape, such as `16 / 9`. Without it, the parent's styles size the frame. */
  ratio?: string;
  /** How wide it is shown, as the `sizes` attribute takes it. */
  sizes?: string;
  /** Loads it first. For the largest picture of the first screenful. */
  priority?: boolean;
  /** Lets `styled` shape the frame. */
  className?: string;
}

/** Use it for all artwork. It holds its space, and shows the image's colour while it loads. */
export function Picture({
  image,
  alt = '',
  ratio,
  sizes = '100vw',
  priority = false,
  className,
}: PictureProps): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const shown = image?.url === brokenUrl ? null : image;
  return (
    <Frame
      className={className}
      data-empty={shown ? undefined : ''}
      style={{ aspectRatio: ratio, backgroundColor: shown?.color }}
    >
      {shown && (
        <img
          alt={alt}
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : 'low'}
          decoding={priority ? undefined : 'async'}
          width={shown.width}
          height={shown.height}
          sizes={sizes}
          srcSet={shown.srcSet || undefined}
          src={shown.url}
          onError={() => setBrokenUrl(shown.url)}
        />
      )}
    </Frame>
  );
}
