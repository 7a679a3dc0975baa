import { useGifts } from '@houselights/features/gifts';
import { GiftsScreen } from '@houselights/ui/tickets';
import type { ReactNode } from 'react';

export default function GiftsPage(): ReactNode {
  return <GiftsScreen {...useGifts()} />;
}
