import type { GalleryPicture } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import Dialog from '@mui/material/Dialog';
import { styled } from '@mui/material/styles';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { stepOf } from '../../catalogue/Shelf/onward';
import { IconButton, Stack, Text } from '../../primitives';
import { vars } from '../../theme';
import { useCloseOnBack } from '../../theme/visit';

const Room = styled('div')({
  display: 'grid',
  gridTemplateRows: 'auto minmax(0, 1fr) auto',
  gap: 12,
  height: '100%',
  padding: 12,
  backgroundColor: vars.color.background,
  '& img': { width: '100%', height: '100%', objectFit: 'contain' },
});

interface LightboxProps {
  pictures: readonly GalleryPicture[];
  first: number;
  onClose: () => void;
}

export default function Lightbox({ pictures, first, onClose }: LightboxProps): ReactNode {
  const [index, setIndex] = useState(first);
  const step = (by: number): void => setIndex((index + by + pictures.length) % pictures.length);
  const picture = pictures[index];
  useCloseOnBack(true, onClose);
  return (
    <Dialog
      open
      fullScreen
      onClose={onClose}
      onKeyDown={({ key }) => step(stepOf(key))}
      slotProps={{ paper: { 'aria-label': t('Gallery'), style: { border: 0, borderRadius: 0 } } }}
    >
      <Room data-scheme="dark">
        <Stack direction="row" justify="space-between" style={{ paddingInlineStart: 12 }}>
          <Text variant="small" tone="muted" numeric>
            {t('{position} of {total}', { position: index + 1, total: pictures.length })}
          </Text>
          <IconButton label={t('Close')} onClick={onClose}>
            <X />
          </IconButton>
        </Stack>
        <img
          src={picture?.image.url}
          srcSet={picture?.image.srcSet || undefined}
          sizes="100vw"
          alt=""
        />
        <Stack direction="row" justify="space-between">
          <IconButton variant="secondary" label={t('Previous picture')} onClick={() => step(-1)}>
            <ChevronLeft />
          </IconButton>
          <Text align="center" dir="auto" aria-live="polite">
            {picture?.caption}
          </Text>
          <IconButton variant="secondary" label={t('Next picture')} onClick={() => step(1)}>
            <ChevronRight />
          </IconButton>
        </Stack>
      </Room>
    </Dialog>
  );
}
