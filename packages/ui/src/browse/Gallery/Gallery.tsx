import type { GalleryPicture } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { Images } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { EmptyState, Picture } from '../../primitives';
import { transition, up, vars } from '../../theme';

const Lightbox = lazy(() => import('./Lightbox'));

const Wall = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, 1fr)',
  gap: 8,
  [up.md]: {
    gridTemplateColumns: 'repeat(4, 1fr)',
    gap: 12,
    // Two small pictures stand one above the other, or they would leave a hole beneath them.
    '&:has(> button:nth-of-type(3):last-of-type)': { gridTemplateColumns: 'repeat(3, 1fr)' },
  },
  '& button': {
    position: 'relative',
    padding: 0,
    overflow: 'hidden',
    border: 0,
    borderRadius: vars.radius.medium,
    background: 'none',
    cursor: 'zoom-in',
    '& > span': { minHeight: '100%', width: '100%' },
    '& img': { transition: transition('scale') },
    '&:hover img': { scale: '1.04' },
    '&:first-of-type': { gridArea: 'span 2 / span 2' },
  },
});

export interface GalleryProps {
  /** The pictures. The first is shown larger. */
  pictures: readonly GalleryPicture[];
}

/** Use it for a set of photographs. Each opens full screen, where the arrow keys move between them. */
export function Gallery({ pictures }: GalleryProps): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  if (pictures.length === 0)
    return (
      <EmptyState
        icon={<Images />}
        title={t('No pictures yet')}
        message={t('Look in again after the next show.')}
      />
    );
  return (
    <>
      <Wall>
        {pictures.map(({ image, caption }, index) => (
          <button
            key={index}
            type="button"
            aria-haspopup="dialog"
            aria-label={caption || t('Picture {position}', { position: index + 1 })}
            onClick={() => setOpened(index)}
          >
            <Picture
              image={image}
              ratio="4 / 3"
              sizes={
                index === 0 ? '(min-width: 768px) 50vw, 100vw' : '(min-width: 768px) 25vw, 50vw'
              }
            />
          </button>
        ))}
      </Wall>
      {opened !== null && (
        <Suspense>
          <Lightbox pictures={pictures} first={opened} onClose={() => setOpened(null)} />
        </Suspense>
      )}
    </>
  );
}
