import { t } from '@houselights/contracts/i18n';
import type { Image } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Picture, Skeleton, Stack } from '../../primitives';
import { down, GUTTER, translucent, up, vars } from '../../theme';

const { background } = vars.color;
const shade = (percent: number): string => translucent(background, percent);

const Root = styled('div')({
  position: 'relative',
  isolation: 'isolate',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'end',
  gap: 24,
  minHeight: 520,
  '--hl-headroom': 'min(54vw, 280px)',
  padding: `var(--hl-headroom) ${GUTTER} 24px`,
  backgroundColor: background,
  [up.md]: { minHeight: 'clamp(520px, 44vw, 720px)', paddingBlock: '72px 40px' },
  '&[data-wordy]': { [down.md]: { alignContent: 'start' } },
  '&[data-size="short"]': {
    '--hl-headroom': '120px',
    minHeight: 0,
    [up.md]: { minHeight: 400, paddingTop: 120 },
  },
});

const Art = styled(Picture)({
  position: 'absolute',
  inset: '0 0 auto',
  zIndex: -1,
  height: 'min(100%, 90vw)',
  '&::after': {
    content: '""',
    position: 'absolute',
    inset: '0 0 -1px',
    background: `linear-gradient(to top, ${background} 8%, ${shade(78)} 46%, transparent 85%)`,
  },
  [up.md]: {
    height: '100%',
    '&::after': {
      background: `linear-gradient(to top, ${background}, ${shade(40)} 28%, transparent 55%), linear-gradient(to right, ${shade(92)}, ${shade(80)} 38%, ${shade(42)} 58%, transparent 78%)`,
    },
  },
  // Small print cannot be read across a drawing, so the artwork ends where the words begin.
  '[data-wordy] > &': {
    [down.md]: {
      height: 'calc(var(--hl-headroom) + 40px)',
      '&::after': {
        background: `linear-gradient(to top, ${background} 16px, ${shade(88)} 44px, transparent 140px)`,
      },
    },
    [up.md]: {
      '&::after': {
        background: `linear-gradient(to top, ${background}, transparent 40%), linear-gradient(to right, ${background}, ${shade(95)} calc(${GUTTER} + 32rem), ${shade(45)} calc(${GUTTER} + 44rem), transparent calc(${GUTTER} + 56rem))`,
      },
    },
  },
});

/** The column of words and buttons that stands on a marquee. */
export const Billing = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'start',
  gap: 16,
  maxWidth: 720,
  // Not `start`: a title keeps its own direction, but stands on the page's side.
  textAlign: 'left',
  '& h1, & h2': { maxWidth: '100%', overflowWrap: 'anywhere' },
  '& > p': { maxWidth: 'min(100%, 560px)' },
});

/** A long title steps down the type scale, so that it still fits the first screenful. */
export const titleVariant = (title: string): 'display' | 'title' =>
  title.length > 36 ? 'title' : 'display';

interface MarqueeProps {
  image: Image | null;
  size?: 'tall' | 'short';
  /** It bears facts and small print, as well as a title. */
  wordy?: boolean;
  children: ReactNode;
}

/** Full-width artwork under a scrim. It keeps the lights down in both modes, as artwork needs. */
export function Marquee({ image, size = 'tall', wordy, children }: MarqueeProps): ReactNode {
  return (
    <Root data-scheme="dark" data-size={size} data-wordy={wordy || undefined}>
      <Art key={image?.url} image={image} priority />
      {children}
    </Root>
  );
}

export function MarqueeSkeleton({ size }: Pick<MarqueeProps, 'size'>): ReactNode {
  return (
    <Marquee image={null} size={size}>
      <Stack role="status" aria-label={t('Loading')}>
        <Skeleton width={140} />
        <Skeleton shape="block" width={520} height={64} />
        <Skeleton width={420} />
        <Skeleton shape="block" width={180} height={52} />
      </Stack>
    </Marquee>
  );
}
