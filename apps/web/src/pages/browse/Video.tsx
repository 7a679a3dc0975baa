import { itemLoader } from '@houselights/features/catalogue';
import { useVideoToPlay } from '@houselights/features/playback';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { DetailsView } from '../../views/DetailsView';

export const load = itemLoader('video');

export default function VideoPage(): ReactNode {
  useVideoToPlay(useLoaderData<typeof load>());
  return <DetailsView />;
}
